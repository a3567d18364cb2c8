#pragma once

#include <array>

#include "world/tensegrity/rules.hpp"

namespace fibra {

template <class Value>
using ByLane = std::array<Value, brood_lanes>;

// Whether the screen can model this task on this body.
[[nodiscard]] bool can_screen(const Structure& creature, const Rules& rules);

// One trial each of 16 brains on one body, which is an answer of as_loose_bars. They share the first one's
// pilot. A lane that diverges scores 0. Without `contact`, bars pass through each other.
[[nodiscard]] ByLane<float> screen_trials(const Structure& bars, const ByLane<Brain>& brains,
                                          const Rules& rules, const ByLane<std::uint64_t>& seeds,
                                          bool contact = true, const StopFlag& stop = never_stop);

}  // namespace fibra
