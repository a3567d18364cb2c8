#pragma once

#include <array>

#include "physics/vec3.hpp"

namespace fibra {

// The floor as a height function: a slope plus ripples. With all zeros it is the plane z = 0.
template <class Real>
struct Terrain {
  struct Ripple {
    Real height{};  // m, from its mean to its crest
    Real per_x{};   // waves a metre
    Real per_y{};
    Real phase{};  // turns
  };
  Real slope_x{};
  Real slope_y{};
  std::array<Ripple, 3> ripples{};
};

template <class Real>
struct Wave {
  Real height;  // from -1 to 1
  Real rise;    // for each turn
};

// Two parabolas make a wave that is nearly a sine, and exact on every CPU.
template <class Real>
FIBRA_INLINE Wave<Real> wave(const Real& turns) {
  const Real saw = (turns - round_down(turns)) * 2.0F - 1.0F;
  return {saw * (Real(1.0F) - magnitude(saw)) * 4.0F, Real(8.0F) - magnitude(saw) * 16.0F};
}

template <class Real>
struct Ground {
  Real height;
  Vec3<Real> normal;
};

template <class Real>
FIBRA_INLINE Ground<Real> ground_at(const Terrain<Real>& terrain, const Real& x, const Real& y) {
  Real height = terrain.slope_x * x + terrain.slope_y * y;
  Real rise_x = terrain.slope_x;
  Real rise_y = terrain.slope_y;
  for (const auto& ripple : terrain.ripples) {
    const Wave<Real> here = wave(ripple.per_x * x + ripple.per_y * y + ripple.phase);
    height = height + ripple.height * here.height;
    const Real rise = ripple.height * here.rise;
    rise_x = rise_x + rise * ripple.per_x;
    rise_y = rise_y + rise * ripple.per_y;
  }
  return {height, unit(Vec3<Real>{-rise_x, -rise_y, Real(1.0F)})};
}

inline bool is_flat(const Terrain<float>& terrain) {
  bool flat = terrain.slope_x == 0 && terrain.slope_y == 0;
  for (const auto& ripple : terrain.ripples) flat = flat && ripple.height == 0;
  return flat;
}

}  // namespace fibra
