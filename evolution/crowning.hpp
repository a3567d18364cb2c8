#pragma once

#include "evolution/champion.hpp"

namespace fibra {

// Judges a genome on the record and held-out trials, and records the first held-out one.
[[nodiscard]] Champion crown(const Bits& genome, const Recipe& recipe);

// The same, with both judgements at hand.
[[nodiscard]] Champion crown(const Bits& genome, const Recipe& recipe, const Judgement& on_record,
                             const Judgement& held_out);

}  // namespace fibra
