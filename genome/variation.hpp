#pragma once

#include <optional>

#include "genome/lexicon.hpp"
#include "genome/random.hpp"
#include "genome/words.hpp"

namespace fibra {

[[nodiscard]] Bits random_bits(std::size_t size, Random& random);

// One change blind to words: flips, inserts or deletes a bit, or duplicates a span.
[[nodiscard]] Bits mutate_bits(const Bits& genome, Random& random);

// A meaning of this verb, with every argument drawn evenly.
[[nodiscard]] Meaning random_meaning(const Lexicon& lexicon, int verb, Random& random);

// Moves an amount by `by`, a share of its range: around it if cyclic, or else as far as its end.
[[nodiscard]] double shifted(const Argument& amount, double value, double by);

// Changes one argument and keeps the others: the amount by about `spread` of its range or, for a verb with
// no amount, one pick.
[[nodiscard]] Meaning nudged(const Lexicon& lexicon, Meaning meaning, double spread, Random& random);

// One change to a word, of the given stage or of any: nudges, inserts or deletes it. Half of the
// changes are nudges.
void mutate_words(Sentence& sentence, const Lexicon& lexicon, std::optional<Stage> stage, Random& random);

// The first genome's words up to a delimiter, then the second's from about the same share of its length.
[[nodiscard]] Bits crossover(const Bits& first, const Bits& second, Random& random);

}  // namespace fibra
