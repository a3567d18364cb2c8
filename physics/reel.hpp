#pragma once

namespace fibra {

// How a cable is held during one tick. Its rest length moves evenly from `from` to `to`.
template <class Real>
struct Reel {
  Real from;  // m
  Real to;
  Real max_tension;  // N
};

inline constexpr float unlimited_tension = 1e30F;

}  // namespace fibra
