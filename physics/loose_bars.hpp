#pragma once

#include <optional>

#include "physics/structure.hpp"

namespace fibra {

// The structure as the screen takes it: bar i is a body of its own, from joint 2i to joint 2i + 1, and every
// cable ends on those joints. A grown body is that already. A cable anchored on a rod's rim moves to its end,
// with its tension kept. There is no answer if a body is fixed, fused or no rod, or is pulled far from its
// ends.
[[nodiscard]] std::optional<Structure> as_loose_bars(const Structure& structure);

}  // namespace fibra
