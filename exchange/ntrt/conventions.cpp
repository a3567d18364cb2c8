#include "exchange/ntrt/conventions.hpp"

#include <numbers>

namespace fibra::ntrt {

using std::numbers::pi;

double volume(ShapeKind kind, double span, double radius, double half_height) {
  if (kind == ShapeKind::Sphere) return 4 * pi * radius * radius * radius / 3;
  return span * radius * (kind == ShapeKind::Box ? 4 * half_height : pi * radius);
}

Vector edge_direction(Vector axis, Vector to_other_node, double radians) {
  const Vector along_cable = normalised(to_other_node);
  if (norm(axis) == 0) return along_cable;
  const Vector u = normalised(axis);
  const Vector square = along_cable - u * dot(u, along_cable);
  const Vector side = norm(square) > 1e-5 ? square : cross(u, {u.y - u.z, -u.x, u.x});
  return rotation_about(u, radians / (2 * pi))(frame_along(u, side).x);
}

}  // namespace fibra::ntrt
