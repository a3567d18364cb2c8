// What reading and writing NTRTsim's files have in common.
#pragma once

#include <string_view>

#include "exchange/rotation.hpp"
#include "physics/structure.hpp"

namespace fibra::ntrt {

inline constexpr double decimetre = 0.1;  // the unit of length, by custom
inline constexpr float ground_friction = 0.5F;

// An extra tag, which NTRTsim ignores, for a rod that is one of Fibra's round-ended bars.
inline constexpr std::string_view bar_tag = "fibra_bar";

// `radius` is half a box's width.
[[nodiscard]] double volume(ShapeKind kind, double span, double radius, double half_height);

// Of the members that end at a node, the one with the nearest centre, the shortest, holds a cable's anchor.
// Rounding must not decide between two of one length, so the earlier wins a near tie.
[[nodiscard]] inline bool takes_anchor(double span, double earlier_span) {
  return span < earlier_span * (1 - 1e-4);
}

// The unit vector along which a cable's anchor leaves its node for the surface of a member, with Y up.
// A sphere's axis is the zero vector.
[[nodiscard]] Vector edge_direction(Vector axis, Vector to_other_node, double radians);

}  // namespace fibra::ntrt
