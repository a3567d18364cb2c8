#pragma once

#include "embryology/vocabulary.hpp"

namespace fibra {

// A genome after the first stage of growth.
struct Embryo {
  std::vector<Gene> genes;  // one for each word
  Body body;
  std::vector<WordEffect> effects;  // by word; but not yet of those that wire cables or set the tempo
  std::vector<std::vector<int>> bar_grow_words;  // by bar
  std::optional<Pilot> pilot;                    // see pilot_growth.hpp
  std::vector<Part> pilot_parts;

  // Of the words that set one trait of the whole creature, the last one counts. It marks the others as
  // skipped.
  const Gene* last_of(Act act);
};

// Reads the words and builds the body, without settling it.
[[nodiscard]] Embryo shape_body(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings);

// The same, then settled and laid on its most stable face. A stored egg stays exactly as it is.
[[nodiscard]] Embryo grow_body(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings);

}  // namespace fibra
