#pragma once

#include "physics/vec3.hpp"

namespace fibra {

// The shortest line between two segments.
template <class Real>
struct Approach {
  Vec3<Real> between;  // from the second segment to the first
  Real on_first;       // how far along each it ends, from 0 to 1
  Real on_second;
};

template <class Real>
FIBRA_INLINE Approach<Real> closest_approach(const Vec3<Real>& a_from, const Vec3<Real>& a_to,
                                             const Vec3<Real>& b_from, const Vec3<Real>& b_to) {
  const Real zero = 0.0F;
  const Real one = 1.0F;
  const Real tiny = 1e-20F;  // keeps parallel and zero-length segments finite
  const Vec3<Real> a = a_to - a_from;
  const Vec3<Real> b = b_to - b_from;
  const Vec3<Real> apart = a_from - b_from;
  const Real aa = dot(a, a);
  const Real bb = dot(b, b);
  const Real ab = dot(a, b);
  const Real a_apart = dot(a, apart);
  const Real b_apart = dot(b, apart);
  const Real guess = clamped((ab * b_apart - bb * a_apart) / greater(aa * bb - ab * ab, tiny), zero, one);
  const Real on_b = clamped((ab * guess + b_apart) / greater(bb, tiny), zero, one);
  const Real on_a = clamped((ab * on_b - a_apart) / greater(aa, tiny), zero, one);
  return {apart + a * on_a - b * on_b, on_a, on_b};
}

[[nodiscard]] inline float segment_distance(Point a_from, Point a_to, Point b_from, Point b_to) {
  return length(closest_approach(a_from, a_to, b_from, b_to).between);
}

// Some unit vector at right angles to a unit vector.
[[nodiscard]] inline Point perpendicular(Point axis) {
  return unit(cross(axis, magnitude(axis.x) < 0.7F ? Point{1, 0, 0} : Point{0, 1, 0}));
}

}  // namespace fibra
