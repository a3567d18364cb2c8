// A structure as a builder sees it: a flat list of rigid parts, and cables tied to their ends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "physics/structure.hpp"

namespace fibra {

struct RigidPart {
  Shape shape;
  int body = 0;
  std::string_view kind;  // "bar", "box" or "sphere"
  int index = 0;          // among the parts of its kind

  [[nodiscard]] std::string name() const { return std::string(kind) + "_" + std::to_string(index); }
};

[[nodiscard]] std::vector<RigidPart> rigid_parts(const Structure& structure);

// The end of a part that a joint is, or lies beside on the part's surface.
struct Seat {
  int end = 0;  // a joint
  Shape shape;
};

// One for each joint.
[[nodiscard]] std::vector<Seat> find_seats(const Structure& structure);

}  // namespace fibra
