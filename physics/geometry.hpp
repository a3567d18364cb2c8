#pragma once

#include <algorithm>

#include "physics/vec3.hpp"

namespace fibra {

// The shortest line between two segments.
struct Approach {
  Point between;   // from the second segment to the first
  float on_first;  // how far along each it ends, from 0 to 1
  float on_second;
};

[[nodiscard]] inline Approach closest_approach(Point a_from, Point a_to, Point b_from, Point b_to) {
  constexpr float tiny = 1e-20F;  // keeps parallel and zero-length segments finite
  const Point a = a_to - a_from;
  const Point b = b_to - b_from;
  const Point apart = a_from - b_from;
  const float aa = dot(a, a);
  const float bb = dot(b, b);
  const float ab = dot(a, b);
  const float a_apart = dot(a, apart);
  const float b_apart = dot(b, apart);
  const float guess = clamped((ab * b_apart - bb * a_apart) / greater(aa * bb - ab * ab, tiny), 0.0F, 1.0F);
  const float on_b = clamped((ab * guess + b_apart) / greater(bb, tiny), 0.0F, 1.0F);
  const float on_a = clamped((ab * on_b - a_apart) / greater(aa, tiny), 0.0F, 1.0F);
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
