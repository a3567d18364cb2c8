// The settings of a world of vehicles.
#pragma once

#include "world/flat/vehicles/lamps.hpp"
#include "world/flat/vehicles/vehicle_types.hpp"

namespace fibra {

// How any vehicle turns what its motors want into motion.
struct Chassis {
  float sensitivity = 1;
  float max_speed = 2;
  float max_turn_degrees = 30;
  float inertia = 0.7F;

  void describe(Keys& keys);
};

struct VehicleScene {
  enum class Start { Scatter, Grid };

  Field field{800, 450, 180};
  bool fenced = false;
  std::vector<Lamp> lamps;
  Start start = Start::Scatter;
  float spread = 1;
  std::array<int, vehicle_types> shares{};  // by type, from 1
  int mix_steps = 0;
  Chassis chassis;
  Wiring wiring;
  float range = 30;
  bool collisions = false;
  float radius = 3;
  VehiclePlan grown;

  void describe(Keys& keys);

  // The types in turn, each as often as its share.
  [[nodiscard]] std::vector<VehicleType> deck() const;
};

}  // namespace fibra
