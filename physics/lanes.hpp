#pragma once

#include <array>
#include <type_traits>

#include "physics/real.hpp"

namespace fibra {

inline constexpr int brood_lanes = 16;

// One number for each sibling of a brood, in portable code. It serves what runs a few times a second, such
// as senses and scores; the physics under it runs on Highway's packs.
struct Lanes {
  std::array<float, brood_lanes> lane{};

  Lanes() = default;
  Lanes(float all) { lane.fill(all); }
};

template <class Real>
inline constexpr int lane_count = std::is_same_v<Real, Lanes> ? brood_lanes : 1;

// Gathers value(0), value(1)... into a Real.
template <class Real, class Function>
[[nodiscard]] Real per_lane(const Function& value) {
  if constexpr (std::is_same_v<Real, Lanes>) {
    Lanes all;
    for (int i = 0; i < brood_lanes; ++i) all.lane[i] = value(i);
    return all;
  } else {
    return value(0);
  }
}

inline float lane_of(float x, int /*lane*/) { return x; }
inline float lane_of(const Lanes& x, int lane) { return x.lane[lane]; }

template <class Function, class... Operands>
[[nodiscard]] Lanes lanewise(const Function& function, const Operands&... operands) {
  return per_lane<Lanes>([&](int i) { return function(operands.lane[i]...); });
}

inline Lanes operator+(const Lanes& a, const Lanes& b) {
  return lanewise([](float x, float y) { return x + y; }, a, b);
}
inline Lanes operator-(const Lanes& a, const Lanes& b) {
  return lanewise([](float x, float y) { return x - y; }, a, b);
}
inline Lanes operator*(const Lanes& a, const Lanes& b) {
  return lanewise([](float x, float y) { return x * y; }, a, b);
}
inline Lanes operator/(const Lanes& a, const Lanes& b) {
  return lanewise([](float x, float y) { return x / y; }, a, b);
}
inline Lanes operator-(const Lanes& a) {
  return lanewise([](float x) { return -x; }, a);
}
inline Lanes lesser(const Lanes& a, const Lanes& b) {
  return lanewise([](float x, float y) { return lesser(x, y); }, a, b);
}
inline Lanes greater(const Lanes& a, const Lanes& b) {
  return lanewise([](float x, float y) { return greater(x, y); }, a, b);
}
inline Lanes magnitude(const Lanes& a) {
  return lanewise([](float x) { return magnitude(x); }, a);
}
inline Lanes root(const Lanes& a) {
  return lanewise([](float x) { return root(x); }, a);
}
inline Lanes round_down(const Lanes& a) {
  return lanewise([](float x) { return round_down(x); }, a);
}
inline Lanes if_positive(const Lanes& test, const Lanes& then, const Lanes& otherwise) {
  return lanewise([](float t, float x, float y) { return if_positive(t, x, y); }, test, then, otherwise);
}

}  // namespace fibra
