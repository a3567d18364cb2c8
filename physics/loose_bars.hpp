#pragma once

#include <array>
#include <optional>

#include "physics/structure.hpp"

namespace fibra {

// The structure as the screen takes it: bar i is a body of its own, from joint 2i to joint 2i + 1, and every
// cable ends on those joints. A grown body is that already. A cable anchored on a rod's rim moves to its end,
// with its tension kept. There is no answer if a body is fixed, fused or no rod, or is pulled far from its
// ends.
[[nodiscard]] std::optional<Structure> as_loose_bars(const Structure& structure);

// Two loose bars that a gait could bring together.
struct Neighbours {
  struct Bar {
    int index;
    float half_span;
    float inverse_mass;
    float inverse_inertia;
  };
  std::array<Bar, 2> bars;
  float touching;  // m between their axes
  float reach;     // from farther apart than this, they will not touch within a tick
};

[[nodiscard]] std::vector<Neighbours> neighbouring_bars(const Structure& bars);

}  // namespace fibra
