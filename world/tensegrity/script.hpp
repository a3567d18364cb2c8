#pragma once

#include <optional>

#include "embryology/growth.hpp"
#include "genome/random.hpp"
#include "genome/words.hpp"

namespace fibra {

// The words of a genome that set its tempo and wire its cables, lifted out so that they can change without
// the body's growing again.
class Script {
 public:
  // The embryo and the lexicon outlive it.
  Script(const Embryo& embryo, const Sentence& sentence, const Lexicon& lexicon);

  [[nodiscard]] const std::vector<Gene>& genes() const { return genes_; }
  [[nodiscard]] std::size_t bits() const;  // of its words, with their delimiters

  // The amount of a brain word, which set_amount can change; none for any other gene.
  [[nodiscard]] const Argument* amount_argument(std::size_t gene) const;
  [[nodiscard]] double amount(std::size_t gene) const;

  // Writes the word anew, and keeps what those bits say.
  void set_amount(std::size_t gene, double value);

  // Which gene this one was when forget_sources was last called, or -1 if it is newer.
  [[nodiscard]] int source(std::size_t gene) const { return sources_[gene]; }
  void forget_sources();

  // Adds a word for a cable that has none like it, if it finds one: a connect at a random phase, or a sense
  // that ties the turn to it with no weight yet.
  void add_random(Act act, Random& random);
  void remove_random(Act act, Random& random);

  // The sentence that it came from, with this script in place of the words that were lifted out.
  [[nodiscard]] Bits genome(const Sentence& sentence) const;

 private:
  void write(std::size_t gene, const Meaning& meaning);
  [[nodiscard]] std::optional<Gene> gene_for_cable(Act act, Random& random) const;

  const Embryo* embryo_;
  const Lexicon* lexicon_;
  std::vector<Gene> genes_;  // `word` is the sentence's word that each stands at, or just before
  std::vector<Bits> words_;
  std::vector<int> sources_;
};

}  // namespace fibra
