// Geometry in double precision, for placing the parts of a model and turning them into other frames.
#pragma once

#include <array>

#include "physics/vec3.hpp"

namespace fibra {

using Vector = Vec3<double>;

[[nodiscard]] inline Vector to_vector(Point point) { return {point.x, point.y, point.z}; }
[[nodiscard]] inline Point to_point(Vector v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}
[[nodiscard]] inline double norm(Vector v) { return std::sqrt(dot(v, v)); }
[[nodiscard]] inline Vector normalised(Vector v) { return v * (1 / norm(v)); }

// NTRTsim and glTF have Y up. Both changes of frame are a quarter turn about X, so hands are kept.
[[nodiscard]] inline Vector from_y_up(Vector v) { return {v.x, 0.0 - v.z, v.y}; }
[[nodiscard]] inline Vector to_y_up(Vector v) { return {v.x, v.z, 0.0 - v.y}; }

// Given by where it takes the three axes.
struct Rotation {
  Vector x{1, 0, 0};
  Vector y{0, 1, 0};
  Vector z{0, 0, 1};

  [[nodiscard]] Vector operator()(Vector v) const { return x * v.x + y * v.y + z * v.z; }
  [[nodiscard]] std::array<double, 4> quaternion() const;  // x, y, z, w
};

// Right-handed, about an axis of any length but 0. A turn is 360°.
[[nodiscard]] Rotation rotation_about(Vector axis, double turns);

// The least rotation from one direction to another, or half a turn about `if_opposite`.
[[nodiscard]] Rotation shortest_arc(Vector from, Vector to, Vector if_opposite);

// Takes Z to `axis`, and X as near to `side` as that allows.
[[nodiscard]] Rotation frame_along(Vector axis, Vector side);

}  // namespace fibra
