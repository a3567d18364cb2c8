// The shapes of the bricks, at span 1, and how one sits on another.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "embryology/body.hpp"

namespace fibra {

using Tie = std::array<int, 2>;   // the joints of a cable
using Face = std::array<int, 3>;  // a triangle of cables

// Bar i runs from joint 2i to joint 2i + 1.
struct BrickShape {
  std::vector<Point> joints;
  std::vector<Tie> cables;
  std::vector<Face> faces;  // a bud joins its parent by face 0

  [[nodiscard]] int bars() const { return static_cast<int>(joints.size() / 2); }
};

// For BrickKind::Other it is the three-bar: three crossed bars, which settle into a prism.
[[nodiscard]] const BrickShape& shape_of(BrickKind kind);

[[nodiscard]] std::vector<Point> scaled_joints(BrickKind kind, float scale);

// The joints of a new brick on a face of one that lies at `parent`. It is turned 60° against that face, sunk
// into it a little, and of the other hand.
[[nodiscard]] std::vector<Point> place_on_face(BrickKind kind, float scale, std::span<const Point> parent,
                                               const Face& face);

// The 12 cables that join them, as {joint of the child, joint of the parent}: a zigzag ring in place of the
// two triangles, and six diagonals, without which a long limb is limp.
[[nodiscard]] std::vector<Tie> join_cables(std::span<const Point> child, const Face& child_face,
                                           std::span<const Point> parent, const Face& parent_face);

}  // namespace fibra
