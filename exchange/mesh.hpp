#pragma once

#include <cstdint>
#include <vector>

#include "exchange/stage.hpp"

namespace fibra {

struct Mesh {
  std::vector<Point> points;
  std::vector<Point> normals;
  std::vector<std::uint32_t> triangles;  // three points each, anticlockwise from outside
};

// Around the origin, with Z along the shape and X along a box's width.
[[nodiscard]] Mesh shape_mesh(const Shape& shape, float span);

[[nodiscard]] Mesh floor_mesh(const FloorGrid& grid);

}  // namespace fibra
