#pragma once

#include <array>

#include "embryology/growth.hpp"
#include "genome/random.hpp"
#include "genome/words.hpp"

namespace fibra {

// The words of a genome that set its tempo and wire its cables, lifted out so that they can change without
// the body's growing again.
class Script {
 public:
  // The embryo and the lexicon outlive it. Of several words with one target it keeps the last, since together
  // they would only make the search slower.
  Script(const Embryo& embryo, const Sentence& sentence, const Lexicon& lexicon);

  [[nodiscard]] const std::vector<Gene>& genes() const { return genes_; }
  [[nodiscard]] std::size_t bits() const;  // of its words, with their delimiters

  // The amount of a brain word, which set_amount can change; none for any other gene.
  [[nodiscard]] const Argument* amount_argument(std::size_t gene) const;
  [[nodiscard]] double amount(std::size_t gene) const { return amounts_[gene]; }

  // What a gene would say with its amount shifted by this share of its range, and not rounded to a word.
  [[nodiscard]] Meaning nudged(std::size_t gene, double by) const;

  // Writes the word anew, and its gene then says what those bits say.
  void set_amount(std::size_t gene, double value);

  // Adds a word, with this chance, for each cable that has none like it, until the script has `most_bits`: a
  // connect at a random phase, or two senses that tie the turn to it with no weight yet. Returns how many.
  int wire_cables(Act act, double chance, std::size_t most_bits, Random& random);

  // Times the muscles that wire_cables added to a random wave. If they are most of them, it draws a tempo
  // too.
  void follow_wave(Random& random);

  // The sentence that it came from, with this script in place of the words that were lifted out.
  [[nodiscard]] Bits genome(const Sentence& sentence) const;

 private:
  void insert(std::size_t place, const Gene& gene, const Bits& word, bool added = false);
  [[nodiscard]] std::array<int, 5> target_of(const Gene& gene) const;

  const Embryo* embryo_;
  const Lexicon* lexicon_;
  std::vector<Gene> genes_;  // `word` is the sentence's word that each stands at, or just before
  std::vector<Bits> words_;
  std::vector<bool> added_;      // by wire_cables
  std::vector<double> amounts_;  // as asked for, so that many small steps are not lost to rounding
};

}  // namespace fibra
