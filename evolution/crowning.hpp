#pragma once

#include "evolution/champion.hpp"

namespace fibra {

// Judges a genome on the record and held-out trials, and records the first held-out one. A judgement on the
// record trials that is at hand already can be passed in. The work done is added to `work`.
[[nodiscard]] Champion crown(const Bits& genome, const Recipe& recipe, const StopFlag& stop = never_stop,
                             const Judgement* on_record = nullptr, Work* work = nullptr);

}  // namespace fibra
