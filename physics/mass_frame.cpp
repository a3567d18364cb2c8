#include "physics/mass_frame.hpp"

#include <algorithm>
#include <cmath>

#include "physics/bullet_math.hpp"
#include "physics/geometry.hpp"

namespace fibra {
namespace {

Point shape_inertia(const Shape& shape, std::span<const Point> pose) {
  const Point axis = pose[shape.to] - pose[shape.from];
  const float along = dot(axis, axis) / 12;
  const float wide = shape.radius * shape.radius;
  const float high = shape.half_height * shape.half_height;
  switch (shape.kind) {
    case ShapeKind::Bar:
      return Point{along, along, 0} * shape.mass;
    case ShapeKind::Cylinder:
      return Point{along + wide / 4, along + wide / 4, wide / 2} * shape.mass;
    case ShapeKind::Box:
      return Point{along + high / 3, along + wide / 3, (wide + high) / 3} * shape.mass;
    case ShapeKind::Sphere:
      break;
  }
  return Point{1, 1, 1} * (0.4F * wide * shape.mass);
}

// About `centre`, by the parallel axis theorem.
btMatrix3x3 inertia_tensor(const Shape& shape, std::span<const Point> pose, Point centre) {
  const btTransform placed = to_bullet(shape_frame(shape, pose));
  const btVector3 arm = placed.getOrigin() - to_bullet(centre);
  const btMatrix3x3 outer(arm * arm.x(), arm * arm.y(), arm * arm.z());
  return placed.getBasis().scaled(to_bullet(shape_inertia(shape, pose))) * placed.getBasis().transpose() +
         (btMatrix3x3::getIdentity() * arm.length2() - outer) * shape.mass;
}

}  // namespace

Frame shape_frame(const Shape& shape, std::span<const Point> pose) {
  const Point middle = (pose[shape.from] + pose[shape.to]) * 0.5F;
  if (shape.kind == ShapeKind::Sphere) return {middle};
  const Point z = unit(pose[shape.to] - pose[shape.from]);
  const Point y =
      unit(cross(z, shape.kind == ShapeKind::Box ? pose[shape.side] - pose[shape.from] : perpendicular(z)));
  return {middle, {cross(y, z), y, z}};
}

MassFrame mass_frame(const RigidBody& body, std::span<const Point> pose) {
  const Shape& first = body.shapes.front();
  const float mass = body.mass();
  if (body.shapes.size() == 1 || mass == 0)
    return {shape_frame(first, pose), mass, shape_inertia(first, pose)};

  MassFrame whole{.mass = mass};
  for (const Shape& shape : body.shapes)
    whole.frame.origin += shape_frame(shape, pose).origin * (shape.mass / mass);
  btMatrix3x3 tensor = btMatrix3x3::getIdentity() * 0.0F;
  for (const Shape& shape : body.shapes) tensor += inertia_tensor(shape, pose, whole.frame.origin);
  btMatrix3x3 axes;
  tensor.diagonalize(axes, 1e-6F, 50);
  for (int i = 0; i < 3; ++i) whole.frame.axes.at(i) = from_bullet(axes.getColumn(i));
  // Thin bars in one line have no inertia about it, but for rounding.
  const float least = 1e-6F * (tensor[0][0] + tensor[1][1] + tensor[2][2]);
  const auto moment = [&](int i) { return tensor[i][i] > least ? tensor[i][i] : 0.0F; };
  whole.inertia = {moment(0), moment(1), moment(2)};
  return whole;
}

// 1/m, plus the larger of the two non-zero eigenvalues of -[r]× I⁻¹ [r]×, from their sum and product.
double MassFrame::greatest_yield(Point place) const {
  if (mass == 0) return 0;
  const Point r = frame.local(place);
  const auto inverse = [](float moment) { return moment > 0 ? 1.0 / moment : 0.0; };
  const Vec3<double> w{inverse(inertia.x), inverse(inertia.y), inverse(inertia.z)};
  const Vec3<double> squares{r.x * r.x, r.y * r.y, r.z * r.z};
  const double sum = dot(squares, {w.y + w.z, w.x + w.z, w.x + w.y});
  const double product = dot(squares, {w.y * w.z, w.x * w.z, w.x * w.y}) * dot(r, r);
  return 1 / mass + (sum + std::sqrt(std::max(0.0, sum * sum - 4 * product))) / 2;
}

}  // namespace fibra
