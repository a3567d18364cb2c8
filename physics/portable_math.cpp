#include "physics/portable_math.hpp"

#include <cmath>
#include <numbers>

namespace fibra {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

}  // namespace

Direction direction_of(double turns) {
  // Taylor series within an eighth of a turn, where these terms leave an error below 1e-11.
  const double quarters = std::floor(turns * 4 + 0.5);
  const double angle = (turns - quarters / 4) * full_turn;
  double cosine = 1;
  double sine = 1;
  for (int n = 12; n > 0; n -= 2) {
    cosine = 1 - cosine * angle * angle * (1.0 / (n * (n - 1)));
    sine = 1 - sine * angle * angle * (1.0 / (n * (n + 1)));
  }
  const auto c = static_cast<float>(cosine);
  const auto s = static_cast<float>(sine * angle);
  const double quadrant = quarters - 4 * std::floor(quarters / 4);
  if (quadrant == 1) return {-s, c};
  if (quadrant == 2) return {-c, -s};
  if (quadrant == 3) return {s, -c};
  return {c, s};
}

double turns_of(double x, double y) {
  if (x == 0 && y == 0) return 0;
  // Halving the angle three times brings it to where the arctangent's series is short.
  double tangent = std::abs(y) / (std::abs(x) + std::sqrt(x * x + y * y));
  for (int halving = 0; halving < 2; ++halving) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double series = 0;
  for (int n = 15; n > 0; n -= 2) series = 1.0 / n - series * tangent * tangent;
  const double acute = 8 * tangent * series / full_turn;
  return std::copysign(x < 0 ? 0.5 - acute : acute, y);
}

double whole_power(double base, int exponent) {
  double power = 1;
  for (int i = 0; i < std::abs(exponent); ++i) power *= base;
  return exponent < 0 ? 1 / power : power;
}

}  // namespace fibra
