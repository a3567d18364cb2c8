#pragma once

#include <span>
#include <vector>

#include "physics/vec3.hpp"

namespace fibra {

// A point fixed in a rigid body: an end of a shape, or a cable's anchor.
struct Joint {
  Point at{};  // m
  int body = 0;

  bool operator==(const Joint&) const = default;
};

enum class ShapeKind {
  Bar,  // a capsule with a thin rod's inertia; alone in a body, it cannot spin about its own axis
  Cylinder,
  Box,
  Sphere,  // `from` and `to` are both its centre
};

// Shapes are placed by joints, so the joints alone give a whole pose, to draw or to record.
struct Shape {
  ShapeKind kind = ShapeKind::Bar;
  int from = 0;  // the joints at the ends of its axis
  int to = 0;
  float radius = 0;       // m; half a box's width
  float mass = 0;         // kg
  int side = 0;           // a box's third joint, which lies from `from` in the direction of its width
  float half_height = 0;  // m, of a box

  [[nodiscard]] bool is_rod() const { return kind == ShapeKind::Bar || kind == ShapeKind::Cylinder; }
  bool operator==(const Shape&) const = default;
};

// Its mass and inertia are those of its shapes. With mass 0 it is fixed in space.
struct RigidBody {
  std::vector<Shape> shapes;
  float friction = 1;  // a contact has physics.friction times that of each body in it
  float restitution = 0;

  [[nodiscard]] float mass() const;
  bool operator==(const RigidBody&) const = default;
};

// Weightless, and only pulls.
struct Cable {
  int from = 0;  // joints
  int to = 0;
  float rest_length = 0;  // m
  float stiffness = 0;    // N/m
  float damping = 0;      // N s/m

  bool operator==(const Cable&) const = default;
};

// What the engines move: a creature, or several with their props. It never changes while they do.
struct Structure {
  std::vector<Joint> joints;
  std::vector<RigidBody> bodies;
  std::vector<Cable> cables;

  // Adds a body of one bar, on two new joints.
  void add_bar(Point from, Point to, float radius, float mass);
  void append(const Structure& other);

  [[nodiscard]] std::vector<Point> pose() const;  // each joint's place
  [[nodiscard]] std::vector<Shape> rods() const;  // bars and cylinders, fused or not
  [[nodiscard]] int bar_count() const;            // of those
  [[nodiscard]] float span(const Shape& shape) const;
  [[nodiscard]] float length(const Cable& cable) const;
  [[nodiscard]] float tension(const Cable& cable) const;  // N, at rest in this pose
  [[nodiscard]] float width() const;                      // m, between the two farthest joints

  // Each joint's share of the mass: the centre of mass of any pose is the sum of share times place.
  [[nodiscard]] std::vector<float> mass_shares() const;

  bool operator==(const Structure&) const = default;
};

template <class Real>
[[nodiscard]] Vec3<Real> centre_of_mass(std::span<const Vec3<Real>> pose, std::span<const float> shares) {
  Vec3<Real> centre{};
  for (std::size_t i = 0; i < shares.size(); ++i) centre += pose[i] * shares[i];
  return centre;
}

// A ball on which a shape can touch the floor: a bar's end, or a box's corner with no radius.
struct Foot {
  Point at{};
  float radius = 0;
  float mass = 0;  // its share of the shape's
};
[[nodiscard]] std::vector<Foot> feet(const Shape& shape, std::span<const Point> pose);

// Refuses a structure read from a file if an index, size or mass in it makes no sense.
void check_structure(const Structure& structure);

}  // namespace fibra
