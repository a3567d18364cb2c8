#pragma once

#include <string>
#include <vector>

#include "genome/words.hpp"
#include "world/species.hpp"

namespace fibra {

// A genome cut into words, with what each says and what came of it.
struct Reading {
  Reading(const Recipe& recipe, Bits bits);

  Bits genome;
  Lexicon lexicon;
  Sentence sentence;
  std::vector<std::size_t> offsets;  // by word
  std::vector<Meaning> meanings;
  std::shared_ptr<const Creature> creature;
  Explanation explanation;
  std::string unit;  // of its score

  [[nodiscard]] std::size_t size() const { return meanings.size(); }
  [[nodiscard]] bool acts(std::size_t word) const {
    return explanation.words[word].kind == WordEffect::Kind::Acted;
  }
  [[nodiscard]] std::string instruction(std::size_t word) const;
  [[nodiscard]] std::string effect(std::size_t word) const;  // "skipped: WHY", or "nothing" for a silent word
};

// The genome less `count` words from `first` on.
[[nodiscard]] Bits without_words(Sentence sentence, std::size_t first, std::size_t count = 1);

}  // namespace fibra
