#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "genome/lexicon.hpp"

namespace fibra {

// A word as the aligner sees it: hashes of ever less of what it says.
struct Token {
  Token(const Lexicon& lexicon, const Meaning& meaning, const Bits& spelling = {});

  std::uint64_t whole;
  std::uint64_t target;  // its verb and picks: a nudged word keeps them
  std::uint64_t verb;
};

inline constexpr int no_word = -1;

struct WordPair {
  enum class Kind {
    Same,
    Redirected,  // the same word with another effect, as after a new bud
    Changed,     // the same verb with another tail
    Removed,
    Added,
  };
  Kind kind = Kind::Same;
  int before = no_word;
  int after = no_word;
};

// Pairs every word of both, in order, with the greatest likeness in all. Past about 8,000 differing words a
// side it searches only near the diagonal, which keeps time and memory linear.
[[nodiscard]] std::vector<WordPair> align(std::span<const Token> before, std::span<const Token> after);

}  // namespace fibra
