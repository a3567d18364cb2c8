// Words → a slime or a physarum. Each word sets one trait, and a trait is one of the mould's settings.
#pragma once

#include "base/settings.hpp"
#include "embryology/explanation.hpp"
#include "genome/lexicon.hpp"

namespace fibra {

[[nodiscard]] Lexicon slime_lexicon();
[[nodiscard]] Lexicon physarum_lexicon();

struct GrownMould {
  Settings rule;
  Explanation explanation;
};

// `egg` has the value of every key `species`.TRAIT before any word. The last word on a trait decides it.
[[nodiscard]] GrownMould grow_mould(const Bits& genome, const Lexicon& lexicon, const std::string& species,
                                    Settings egg);

}  // namespace fibra
