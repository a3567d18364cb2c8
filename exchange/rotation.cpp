#include "exchange/rotation.hpp"

#include <algorithm>

#include "physics/geometry.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

// Rodrigues' formula. The cosine and sine may share any factor.
Rotation rotation_by(Vector axis, double cosine, double sine) {
  const Vector u = normalised(axis);
  const Vector angle = normalised({cosine, sine, 0});
  const auto turned = [&](Vector v) {
    return v * angle.x + cross(u, v) * angle.y + u * (dot(u, v) * (1 - angle.x));
  };
  return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

}  // namespace

std::array<double, 4> Rotation::quaternion() const {
  // Each row is the quaternion times four times one of its parts. The largest part loses the fewest digits.
  const std::array<std::array<double, 4>, 4> rows{{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                                                   {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                                   {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                                   {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
  int largest = 0;
  for (int i = 1; i < 4; ++i) largest = rows[i][i] > rows[largest][largest] ? i : largest;
  std::array<double, 4> parts = rows[largest];
  for (double& part : parts) part /= 2 * std::sqrt(rows[largest][largest]);
  return parts;
}

Rotation rotation_about(Vector axis, double turns) {
  const Direction angle = direction_of(turns);
  return rotation_by(axis, angle.cosine, angle.sine);
}

Rotation shortest_arc(Vector from, Vector to, Vector if_opposite) {
  constexpr double alike = 1e-5;  // as in NTRTsim
  const Vector a = normalised(from);
  const Vector b = normalised(to);
  if (norm(a - b) < alike) return {};
  if (norm(a + b) < alike) return rotation_by(if_opposite, -1, 0);
  return rotation_by(cross(a, b), dot(a, b), norm(cross(a, b)));
}

Rotation frame_along(Vector axis, Vector side) {
  const Vector z = norm(axis) > 0 ? normalised(axis) : Vector{0, 0, 1};
  const bool side_tells = norm(cross(z, side)) > 1e-6 * norm(side);
  const Vector y = normalised(cross(z, side_tells ? side : to_vector(perpendicular(to_point(z)))));
  return {cross(y, z), y, z};
}

}  // namespace fibra
