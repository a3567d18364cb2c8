// The nine types of vehicle. Those that see light are networks, just as a grown one is.
#pragma once

#include "base/settings.hpp"
#include "embryology/vehicle_growth.hpp"

namespace fibra {

enum class VehicleType {
  Seeker = 1,  // Braitenberg's 2b
  Coward,      // 2a
  Explorer,    // 3b
  Lover,       // 3a
  Shuttle,
  Orbiter,
  Dog,
  Extrovert,
  Introvert,
  Grown,
};
inline constexpr int wired_types = 6;
inline constexpr int classic_types = 9;
inline constexpr int vehicle_types = 10;

struct TypeName {
  std::string_view name;
  std::string_view behaviour;
};
[[nodiscard]] TypeName name_of(VehicleType type);

// Levels of light are in the units of a lamp's power over its distance squared. A lover stops at 1.
struct Wiring {
  float parallax = 1.5F;
  float threshold = 0.2F;
  float lost_below = 0.02F;
  float back_above = 0.08F;

  void describe(Keys& keys);
};

// Of types 1 to 6.
[[nodiscard]] VehiclePlan wire_vehicle(VehicleType type, const Wiring& wiring = {});

// The tables `grown.eyes`, `grown.units` and `grown.wires`.
void describe_plan(Keys& keys, VehiclePlan& plan);

}  // namespace fibra
