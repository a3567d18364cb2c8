#include "embryology/brick_shape.hpp"

#include <algorithm>
#include <cmath>

#include "physics/mass_frame.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr float overlap = 0.12F;

int other_end(int joint) { return joint ^ 1; }

BrickShape prism() {
  constexpr float radius = 0.3F;
  constexpr double twist = 150.0 / 360;  // from a bar's foot to its head; the triangles then differ by 30°
  const float half_height = root(1 - 2 * radius * radius * (1 - direction_of(twist).cosine)) / 2;
  BrickShape made{.faces = {{0, 2, 4}, {1, 3, 5}}};
  for (int bar = 0; bar < 3; ++bar) {
    for (const int end : {0, 1}) {
      const Direction around = direction_of(bar / 3.0 + end * twist);
      made.joints.push_back(
          {radius * around.cosine, radius * around.sine, end == 0 ? -half_height : half_height});
    }
    const int foot = 2 * bar;
    const int next_foot = (foot + 2) % 6;
    made.cables.insert(made.cables.end(),
                       {{foot, next_foot}, {foot + 1, next_foot + 1}, {foot + 1, next_foot}});
  }
  return made;
}

// Three pairs of parallel bars, half a span apart. A cable ties each end to its four nearest neighbours on
// other pairs.
BrickShape six_bar() {
  BrickShape made;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float offset : {-0.25F, 0.25F}) {
      for (const float end : {-0.5F, 0.5F}) {
        std::array<float, 3> place{};
        place.at(axis) = end;
        place.at((axis + 1) % 3) = offset;
        made.joints.push_back({place[0], place[1], place[2]});
      }
    }
  }
  const auto tied = [&](int a, int b) {
    return a / 4 != b / 4 && length(made.joints[a] - made.joints[b]) < 0.62F;
  };
  for (int a = 0; a < 4; ++a) {
    for (int b = 4; b < 8; ++b) {
      for (int c = 8; c < 12; ++c) {
        if (!tied(a, b) || !tied(b, c) || !tied(a, c)) continue;
        made.faces.push_back({a, b, c});
        made.cables.insert(made.cables.end(), {{a, b}, {b, c}, {a, c}});
      }
    }
  }
  return made;
}

// Gerald de Jong's first tensegrity for Darwin at Home: each end is tied to both ends of another bar.
BrickShape three_bar() {
  BrickShape made{
      .joints = {{0, 0, -0.5F}, {0, 0, 0.5F}, {-0.5F, 0, 0}, {0.5F, 0, 0}, {0, -0.5F, 0}, {0, 0.5F, 0}}};
  constexpr std::array bar_tied_to{2, 1, 0, 2, 0, 1};
  for (int joint = 0; joint < 6; ++joint) {
    for (const int end : {0, 1}) made.cables.push_back({joint, 2 * bar_tied_to.at(joint) + end});
  }
  return made;
}

// At the face's middle, with Z out of the brick, X towards its first joint, and Y the way that its bars lean.
// So the frames of a left-handed and a right-handed face are mirror images.
Frame face_frame(std::span<const Point> joints, const Face& face) {
  const Point middle = (joints[face[0]] + joints[face[1]] + joints[face[2]]) * (1.0F / 3);
  const Point along_bar = joints[other_end(face[0])] - middle;
  const auto towards_bar = [&](Point axis) { return dot(axis, along_bar) > 0 ? axis : axis * -1.0F; };
  const Point out =
      towards_bar(unit(cross(joints[face[1]] - joints[face[0]], joints[face[2]] - joints[face[0]]))) * -1.0F;
  const Point x = unit(joints[face[0]] - middle);
  return {middle, {x, towards_bar(cross(out, x)), out}};
}

// The joints on the face or those off it, nearest to a place first.
std::vector<int> by_distance(Point place, std::span<const Point> joints, const Face& face, bool on_face) {
  std::vector<int> order;
  for (int joint = 0; joint < joints.size(); ++joint) {
    if ((std::ranges::find(face, joint) != face.end()) == on_face) order.push_back(joint);
  }
  // Rounded, so that a tie of symmetry goes the same way wherever the brick lies.
  std::ranges::stable_sort(order, {},
                           [&](int joint) { return std::lround(length(joints[joint] - place) * 1000); });
  return order;
}

// On a six-bar the nearest joint lies almost in the face's plane, and would brace nothing.
int diagonal_end(Point from, std::span<const Point> joints, const Face& face) {
  return by_distance(from, joints, face, false)[joints.size() == 12 ? 1 : 0];
}

}  // namespace

const BrickShape& shape_of(BrickKind kind) {
  static const std::array shapes{prism(), six_bar(), three_bar()};
  return shapes.at(static_cast<std::size_t>(kind));
}

std::vector<Point> scaled_joints(BrickKind kind, float scale) {
  std::vector<Point> joints = shape_of(kind).joints;
  for (Point& joint : joints) joint = joint * scale;
  return joints;
}

std::vector<Point> place_on_face(BrickKind kind, float scale, std::span<const Point> parent,
                                 const Face& face) {
  std::vector<Point> joints = scaled_joints(kind, scale);
  const Frame own = face_frame(joints, shape_of(kind).faces[0]);
  const Frame seat = face_frame(parent, face);
  const Direction turn = direction_of(1.0 / 6);
  for (Point& joint : joints) {
    const Point p = own.local(joint);
    joint = seat.world(
        {p.x * turn.cosine - p.y * turn.sine, p.x * turn.sine + p.y * turn.cosine, -p.z - overlap});
  }
  return joints;
}

std::vector<Tie> join_cables(std::span<const Point> child, const Face& child_face,
                             std::span<const Point> parent, const Face& parent_face) {
  std::vector<Tie> ties;
  for (const int joint : child_face) {
    const std::vector<int> ring = by_distance(child[joint], parent, parent_face, true);
    ties.insert(
        ties.end(),
        {{joint, ring[0]}, {joint, ring[1]}, {joint, diagonal_end(child[joint], parent, parent_face)}});
  }
  for (const int joint : parent_face) ties.push_back({diagonal_end(parent[joint], child, child_face), joint});
  return ties;
}

}  // namespace fibra
