#include "genome/words.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace fibra {
namespace {

constexpr double lower_share = 1 / std::numbers::phi;

// Syllables past this width no longer change a double.
constexpr double finest_width = 0x1p-50;

struct Interval {
  double low = 0;
  double width = 1;

  [[nodiscard]] double cut() const { return low + width * lower_share; }
  void keep_lower() { width *= lower_share; }
  void keep_upper() {
    low = cut();
    width *= 1 - lower_share;
  }
};

}  // namespace

Sentence split(const Bits& genome) {
  Sentence sentence;
  std::size_t start = 0;
  for (std::size_t at = 0; at + 1 < genome.size(); ++at) {
    if (genome[at] || genome[at + 1]) continue;
    sentence.words.push_back(genome.slice(start, at));
    start = ++at + 1;
  }
  if (start < genome.size()) {
    const bool lone_zero = !genome[genome.size() - 1];
    sentence.words.push_back(genome.slice(start, genome.size() - (lone_zero ? 1 : 0)));
    sentence.ending = lone_zero ? Ending::HalfDelimiter : Ending::Bare;
  }
  return sentence;
}

Bits join(const Sentence& sentence) {
  Bits genome;
  for (const Bits& word : sentence.words) {
    genome.append(word);
    const bool last = &word == &sentence.words.back();
    if (!last || sentence.ending != Ending::Bare || word.empty()) genome.push_back(false);
    if (!last || sentence.ending == Ending::Delimiter) genome.push_back(false);
  }
  return genome;
}

std::vector<std::size_t> word_offsets(std::span<const Bits> words) {
  std::vector<std::size_t> offsets;
  std::size_t offset = 0;
  for (const Bits& word : words) offsets.push_back(std::exchange(offset, offset + word.size() + 2));
  return offsets;
}

bool is_word(const Bits& bits) { return bits.empty() || split(bits).words.front() == bits; }

std::uint64_t possible_words(int length) {
  std::uint64_t count = 1;
  for (std::uint64_t before = 0; length > 0; --length) before = std::exchange(count, count + before);
  return count;
}

double word_probability(int length) { return std::ldexp(1.0, -(length + 2)); }

double tail_value(const Bits& word, std::size_t tail_start) {
  Interval interval;
  for (std::size_t at = tail_start; at < word.size() && interval.width > finest_width; ++at) {
    if (word[at]) {
      interval.keep_lower();
    } else {
      interval.keep_upper();
      ++at;
    }
  }
  return std::min(interval.low + interval.width / 2, 1 - 0x1p-53);
}

void append_tail(Bits& word, double value, double width) {
  for (Interval interval; interval.width > std::max(width, finest_width);) {
    if (value < interval.cut()) {
      interval.keep_lower();
    } else {
      interval.keep_upper();
      word.push_back(false);
    }
    word.push_back(true);
  }
}

}  // namespace fibra
