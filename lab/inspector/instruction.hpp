// A word's meaning as people read and type it: "connect cable 3 phase 0.25 turns".
#pragma once

#include <span>
#include <string>

#include "genome/lexicon.hpp"

namespace fibra {

[[nodiscard]] std::string arguments_text(const Lexicon& lexicon, const Meaning& meaning);
[[nodiscard]] std::string instruction_text(const Lexicon& lexicon, const Meaning& meaning);

// The word for an instruction, given as its lower-case tokens. That is `exact` if it still says the same,
// to the digits that are printed, and otherwise a new word that does.
[[nodiscard]] Bits instruction_word(const Lexicon& lexicon, std::span<const std::string> tokens,
                                    const Bits& exact);

}  // namespace fibra
