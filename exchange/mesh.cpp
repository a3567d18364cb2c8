#include "exchange/mesh.hpp"

#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr int points_around = 20;
constexpr int rings_on_a_dome = 6;

// Joins the last rows × columns points, whose columns run right and whose rows run up, as seen from outside.
void add_sheet(Mesh& mesh, std::uint32_t rows, std::uint32_t columns) {
  const auto first = static_cast<std::uint32_t>(mesh.points.size()) - rows * columns;
  for (std::uint32_t row = 0; row + 1 < rows; ++row) {
    for (std::uint32_t column = 0; column + 1 < columns; ++column) {
      const std::uint32_t low = first + row * columns + column;
      const std::uint32_t high = low + columns;
      mesh.triangles.insert(mesh.triangles.end(), {low, low + 1, high + 1, low, high + 1, high});
    }
  }
}

struct Ring {
  float radius;
  float z;
  Direction slope;  // of its normal, above the horizontal
};

// Turns an outline, given from the bottom up, about Z.
void add_lathed(Mesh& mesh, const std::vector<Ring>& rings) {
  for (const Ring& ring : rings) {
    for (int i = 0; i <= points_around; ++i) {
      const Direction around = direction_of(static_cast<double>(i) / points_around);
      mesh.points.push_back({ring.radius * around.cosine, ring.radius * around.sine, ring.z});
      mesh.normals.push_back(
          {ring.slope.cosine * around.cosine, ring.slope.cosine * around.sine, ring.slope.sine});
    }
  }
  add_sheet(mesh, rings.size(), points_around + 1);
}

void add_capsule(Mesh& mesh, float radius, float half_span) {
  std::vector<Ring> rings;
  for (const int dome : {0, 1}) {
    for (int i = 0; i <= rings_on_a_dome; ++i) {
      const Direction slope = direction_of((dome - 1 + static_cast<double>(i) / rings_on_a_dome) / 4);
      rings.push_back(
          {radius * slope.cosine, (dome == 0 ? -half_span : half_span) + radius * slope.sine, slope});
    }
  }
  add_lathed(mesh, rings);
}

void add_cylinder(Mesh& mesh, float radius, float half_span) {
  add_lathed(mesh, {{0, -half_span, {0, -1}}, {radius, -half_span, {0, -1}}});
  add_lathed(mesh, {{radius, -half_span, {}}, {radius, half_span, {}}});
  add_lathed(mesh, {{radius, half_span, {0, 1}}, {0, half_span, {0, 1}}});
}

void add_box(Mesh& mesh, Point half) {
  const std::array<Point, 3> axes{{{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}}};
  for (int face = 0; face < 6; ++face) {
    const float sign = face < 3 ? 1 : -1;
    const Point out = axes[face % 3] * sign;
    const Point right = axes[(face + 1) % 3] * sign;
    const Point up = axes[(face + 2) % 3];
    mesh.points.insert(mesh.points.end(),
                       {out - right - up, out + right - up, out - right + up, out + right + up});
    mesh.normals.resize(mesh.points.size(), unit(out));
    add_sheet(mesh, 2, 2);
  }
}

}  // namespace

Mesh shape_mesh(const Shape& shape, float span) {
  Mesh mesh;
  if (shape.kind == ShapeKind::Box) {
    add_box(mesh, {shape.radius, shape.half_height, span / 2});
  } else if (shape.kind == ShapeKind::Cylinder) {
    add_cylinder(mesh, shape.radius, span / 2);
  } else {
    add_capsule(mesh, shape.radius, span / 2);
  }
  return mesh;
}

Mesh floor_mesh(const FloorGrid& grid) {
  Mesh mesh{grid.points, grid.normals};
  add_sheet(mesh, grid.side, grid.side);
  return mesh;
}

}  // namespace fibra
