// The C library's sin, exp and pow give different last bits on different CPUs, and chaos makes a different
// gait of that. Whatever feeds a result uses these, which need only + - * and /.
#pragma once

namespace fibra {

struct Direction {
  float cosine = 1;
  float sine = 0;
};

// Angles are in turns: 1 is 360°.
[[nodiscard]] Direction direction_of(double turns);

// The inverse, in [-0.5, 0.5]; 0 for the zero vector.
[[nodiscard]] double turns_of(double x, double y);

[[nodiscard]] double whole_power(double base, int exponent);

}  // namespace fibra
