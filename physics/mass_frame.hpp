#pragma once

#include <array>

#include "physics/structure.hpp"

namespace fibra {

// A place and three axes at right angles.
struct Frame {
  Point origin{};
  std::array<Point, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

  [[nodiscard]] Point local(Point world) const {
    const Point offset = world - origin;
    return {dot(offset, axes[0]), dot(offset, axes[1]), dot(offset, axes[2])};
  }
  [[nodiscard]] Point world(Point local) const {
    return origin + axes[0] * local.x + axes[1] * local.y + axes[2] * local.z;
  }
};

// At a shape's middle, with Z along it and X along a box's width.
[[nodiscard]] Frame shape_frame(const Shape& shape, std::span<const Point> pose);

// A body's centre of mass and principal axes. For a body of one shape, that is the shape's frame.
struct MassFrame {
  Frame frame;
  float mass = 0;   // kg; 0 if it is fixed
  Point inertia{};  // kg m², about each axis; 0 locks the spin about that axis

  // The most speed that a unit impulse at this place can give that place, in 1/kg.
  [[nodiscard]] double greatest_yield(Point place) const;
};

[[nodiscard]] MassFrame mass_frame(const RigidBody& body, std::span<const Point> pose);

}  // namespace fibra
