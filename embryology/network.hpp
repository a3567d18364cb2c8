// The brain of a Braitenberg vehicle, as plain data: eyes feed neurodes, and both feed two motors.
#pragma once

#include <algorithm>
#include <array>

#include "physics/lanes.hpp"

namespace fibra {

inline constexpr int max_eyes = 4;
inline constexpr int max_neurodes = 8;

// A wire runs from a source to a unit.
constexpr int from_eye(int eye) { return eye; }
constexpr int from_neurode(int neurode) { return max_eyes + neurode; }
inline constexpr int left_motor = 0;
inline constexpr int right_motor = 1;
constexpr int to_neurode(int neurode) { return 2 + neurode; }
inline constexpr int network_sources = from_neurode(max_neurodes);
inline constexpr int network_units = to_neurode(max_neurodes);

// A neurode or a motor. Its input is its bias plus each source times that source's weight.
template <class Real>
struct Unit {
  Real bias = 0.0F;
  Real sharp = 0.0F;  // positive if a neurode is all or nothing
  std::array<Real, network_sources> weights{};

  bool operator==(const Unit&) const = default;
};

// Every possible wire has a place, so that the lanes of a brood can hold different networks.
template <class Real>
struct Network {
  int eyes = 0;  // how many are in use, in any lane
  int neurodes = 0;
  std::array<Unit<Real>, network_units> units{};

  bool operator==(const Network&) const = default;
};

// Gathers network(0), network(1)... into the lanes of one.
template <class Real, class Function>
[[nodiscard]] Network<Real> network_per_lane(const Function& network) {
  Network<Real> all;
  for (int lane = 0; lane < lane_count<Real>; ++lane) {
    all.eyes = std::max(all.eyes, network(lane).eyes);
    all.neurodes = std::max(all.neurodes, network(lane).neurodes);
  }
  for (int u = 0; u < network_units; ++u) {
    Unit<Real>& unit = all.units[u];
    unit.bias = per_lane<Real>([&](int lane) { return network(lane).units[u].bias; });
    unit.sharp = per_lane<Real>([&](int lane) { return network(lane).units[u].sharp; });
    for (int s = 0; s < network_sources; ++s) {
      unit.weights[s] = per_lane<Real>([&](int lane) { return network(lane).units[u].weights[s]; });
    }
  }
  return all;
}

}  // namespace fibra
