#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "genome/bits.hpp"

namespace fibra {

// What follows a genome's last word: nothing, a lone 0, or a whole delimiter.
enum class Ending { Bare, HalfDelimiter, Delimiter };

// A genome cut at each 00. A word is empty or ends in 1.
struct Sentence {
  std::vector<Bits> words;
  Ending ending = Ending::Delimiter;
};

[[nodiscard]] Sentence split(const Bits& genome);

// The inverse of split. An empty last word always gets at least its half delimiter.
[[nodiscard]] Bits join(const Sentence& sentence);

// Where each word starts in the genome.
[[nodiscard]] std::vector<std::size_t> word_offsets(std::span<const Bits> words);

[[nodiscard]] bool is_word(const Bits& bits);

// The Fibonacci number F(length + 1). It is exact up to length 92.
[[nodiscard]] std::uint64_t possible_words(int length);

// The chance that a word cut from random bits is one given word of this length: 2^-(length + 2).
[[nodiscard]] double word_probability(int length);

// A tail is a row of the syllables 1 and 01. Each narrows an interval, from [0, 1): 1 keeps its lower 1/φ
// and 01 the rest. The tail's value is the middle of what is left.
[[nodiscard]] double tail_value(const Bits& word, std::size_t tail_start);

// Appends the shortest tail whose interval holds `value` and is no wider than `width`.
void append_tail(Bits& word, double value, double width);

}  // namespace fibra
