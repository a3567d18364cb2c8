#pragma once

#include <span>
#include <vector>

#include "genome/lexicon.hpp"

namespace fibra {

// The rival of the delimiter code: each bit steps left or right in a binary tree, and each leaf is a word.
// The tree is Huffman's over the verbs' shares and silence, so random bits say much the same in both codes.
// Below a verb, each pick is a balanced tree, and an amount has 128 levels.
class TreeCode {
 public:
  explicit TreeCode(Lexicon lexicon);

  [[nodiscard]] Bits encode(std::span<const Meaning> meanings) const;
  [[nodiscard]] std::vector<Meaning> decode(const Bits& bits) const;  // less an unfinished last word

 private:
  Lexicon lexicon_;
  std::vector<Bits> paths_;  // to silence, then to each verb
};

}  // namespace fibra
