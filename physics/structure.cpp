#include "physics/structure.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "physics/geometry.hpp"
#include "physics/laws.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr int rim_points = 8;

std::vector<Point> box_corners(const Shape& box, std::span<const Point> pose) {
  const Point wide = unit(pose[box.side] - pose[box.from]);
  const Point high = unit(cross(pose[box.to] - pose[box.from], wide)) * box.half_height;
  const Point side = wide * box.radius;
  return {side + high, side - high, high - side, (side + high) * -1.0F};
}

std::vector<Point> cylinder_rim(const Shape& cylinder, std::span<const Point> pose) {
  const Point axis = unit(pose[cylinder.to] - pose[cylinder.from]);
  const Point first = perpendicular(axis);
  std::vector<Point> rim;
  for (int i = 0; i < rim_points; ++i) {
    const Direction around = direction_of(static_cast<double>(i) / rim_points);
    rim.push_back((first * around.cosine + cross(axis, first) * around.sine) * cylinder.radius);
  }
  return rim;
}

void check_shape(const Structure& structure, const Shape& shape, int body) {
  const auto on_body = [&](int joint) {
    return joint >= 0 && joint < structure.joints.size() && structure.joints[joint].body == body;
  };
  const bool box = shape.kind == ShapeKind::Box;
  if (!on_body(shape.from) || !on_body(shape.to) || (box && !on_body(shape.side))) {
    refuse("a shape of body {} names a joint that is not on that body", body);
  }
  const auto at = [&](int joint) { return structure.joints[joint].at; };
  const bool flat_box = box && !(shape.half_height > 0 && length(cross(at(shape.to) - at(shape.from),
                                                                       at(shape.side) - at(shape.from))) > 0);
  if (!(shape.radius > 0) || flat_box || (shape.kind != ShapeKind::Sphere && !(structure.span(shape) > 0))) {
    refuse("a shape of body {} has no length, width or height", body);
  }
  if (!(shape.mass >= 0) || std::isinf(shape.mass))
    refuse("a shape of body {} has the mass {}", body, shape.mass);
}

}  // namespace

float RigidBody::mass() const {
  float total = 0;
  for (const Shape& shape : shapes) total += shape.mass;
  return total;
}

void Structure::add_bar(Point from, Point to, float radius, float mass) {
  const int first = static_cast<int>(joints.size());
  for (const Point& end : {from, to}) joints.push_back({end, static_cast<int>(bodies.size())});
  bodies.push_back({.shapes = {{.from = first, .to = first + 1, .radius = radius, .mass = mass}}});
}

void Structure::append(const Structure& other) {
  const int first_joint = static_cast<int>(joints.size());
  const int first_body = static_cast<int>(bodies.size());
  for (const Joint& joint : other.joints) joints.push_back({joint.at, joint.body + first_body});
  for (RigidBody body : other.bodies) {
    for (Shape& shape : body.shapes) {
      for (int* joint : {&shape.from, &shape.to, &shape.side}) *joint += first_joint;
    }
    bodies.push_back(std::move(body));
  }
  for (Cable cable : other.cables) {
    for (int* joint : {&cable.from, &cable.to}) *joint += first_joint;
    cables.push_back(cable);
  }
}

std::vector<Point> Structure::pose() const {
  std::vector<Point> places(joints.size());
  std::ranges::transform(joints, places.begin(), &Joint::at);
  return places;
}

std::vector<Shape> Structure::rods() const {
  std::vector<Shape> found;
  for (const RigidBody& body : bodies)
    std::ranges::copy_if(body.shapes, std::back_inserter(found), &Shape::is_rod);
  return found;
}

int Structure::bar_count() const { return static_cast<int>(rods().size()); }

float Structure::span(const Shape& shape) const {
  return fibra::length(joints[shape.to].at - joints[shape.from].at);
}

float Structure::length(const Cable& cable) const {
  return fibra::length(joints[cable.to].at - joints[cable.from].at);
}

float Structure::tension(const Cable& cable) const { return resting_tension(cable, length(cable)); }

float Structure::width() const {
  float squared = 0;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      squared = std::max(squared, dot(joints[i].at - joints[j].at, joints[i].at - joints[j].at));
  }
  return root(squared);
}

std::vector<float> Structure::mass_shares() const {
  float total = 0;
  int shapes = 0;
  for (const RigidBody& body : bodies) {
    total += body.mass();
    shapes += static_cast<int>(body.shapes.size());
  }
  std::vector<float> shares(joints.size());
  for (const RigidBody& body : bodies) {
    for (const Shape& shape : body.shapes) {
      const float share = total > 0 ? shape.mass / total : 1.0F / static_cast<float>(shapes);
      for (const int end : {shape.from, shape.to}) shares[end] += share / 2;
    }
  }
  return shares;
}

std::vector<Foot> feet(const Shape& shape, std::span<const Point> pose) {
  if (shape.kind == ShapeKind::Sphere) return {{pose[shape.from], shape.radius, shape.mass}};
  const bool rounded = shape.kind == ShapeKind::Bar;
  const std::vector<Point> offsets = rounded                        ? std::vector<Point>(1)
                                     : shape.kind == ShapeKind::Box ? box_corners(shape, pose)
                                                                    : cylinder_rim(shape, pose);
  std::vector<Foot> all;
  for (const int end : {shape.from, shape.to}) {
    for (const Point& offset : offsets) {
      all.push_back({pose[end] + offset, rounded ? shape.radius : 0,
                     shape.mass / static_cast<float>(2 * offsets.size())});
    }
  }
  return all;
}

void check_structure(const Structure& structure) {
  for (const Joint& joint : structure.joints) {
    if (joint.body < 0 || joint.body >= structure.bodies.size())
      refuse("a joint is on body {}, which does not exist", joint.body);
    if (!(length(joint.at) < 1e6F)) refuse("a joint of body {} is over 1,000 km from the origin", joint.body);
  }
  for (int index = 0; index < structure.bodies.size(); ++index) {
    const RigidBody& body = structure.bodies[index];
    if (body.shapes.empty()) refuse("body {} has no shape", index);
    if (!(body.friction >= 0 && body.restitution >= 0 && body.restitution <= 1)) {
      refuse("body {} needs a friction of 0 or more, and a restitution from 0 to 1", index);
    }
    for (const Shape& shape : body.shapes) check_shape(structure, shape, index);
  }
  for (int index = 0; index < structure.cables.size(); ++index) {
    const Cable& cable = structure.cables[index];
    if (std::min(cable.from, cable.to) < 0 || std::max(cable.from, cable.to) >= structure.joints.size()) {
      refuse("cable {} ends on a joint that does not exist", index);
    }
    if (!(cable.rest_length > 0 && cable.stiffness > 0 && cable.damping >= 0)) {
      refuse("cable {} needs a rest length and a stiffness above 0, and a damping of 0 or more", index);
    }
  }
}

}  // namespace fibra
