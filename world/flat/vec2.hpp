#pragma once

#include <cmath>

namespace fibra {

// A place or a step on the plane, in cells.
struct Vec2 {
  double x = 0;
  double y = 0;

  Vec2 operator+(const Vec2& other) const { return {x + other.x, y + other.y}; }
  Vec2 operator-(const Vec2& other) const { return {x - other.x, y - other.y}; }
  Vec2 operator*(double by) const { return {x * by, y * by}; }
  [[nodiscard]] double dot(const Vec2& other) const { return x * other.x + y * other.y; }
  [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
  [[nodiscard]] Vec2 left() const { return {-y, x}; }
};

}  // namespace fibra
