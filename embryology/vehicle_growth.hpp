// Words → a flat vehicle: its eyes, and the network behind them.
#pragma once

#include "embryology/network_growth.hpp"

namespace fibra {

struct Eye {
  float ahead = 0;  // cells from the vehicle's middle
  float left = 0;
  float lean = 0;  // 1 sees best to the left and not at all to the right, -1 the reverse, and 0 all round

  bool operator==(const Eye&) const = default;
};

struct VehiclePlan {
  std::array<Eye, max_eyes> eyes{};
  Network<float> network;

  bool operator==(const VehiclePlan&) const = default;
};

struct GrownVehicle {
  VehiclePlan plan;
  Explanation explanation;
};

[[nodiscard]] Lexicon vehicle_lexicon();
[[nodiscard]] GrownVehicle grow_vehicle(const Bits& genome, const Lexicon& lexicon);

// A genome of vehicle_lexicon() that grows this plan. Each eye must be one that a word can say.
[[nodiscard]] Bits spell_vehicle(const VehiclePlan& plan);

}  // namespace fibra
