#pragma once

#include <cstdint>

#include "physics/start.hpp"
#include "world/tensegrity/rules.hpp"

namespace fibra {

// In turns, anticlockwise from how the creature was grown.
[[nodiscard]] float starting_heading(std::uint64_t seed);

// Where and how a trial begins, from its seed alone: the creature turned to some heading, each of its bodies
// shifted a little, and set down on the floor above the origin. One with a fixed body stays where it is.
[[nodiscard]] Start starting_state(const Structure& creature, const Rules& rules,
                                   const Terrain<float>& terrain, std::uint64_t seed);

}  // namespace fibra
