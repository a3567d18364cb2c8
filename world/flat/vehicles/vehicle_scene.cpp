#include "world/flat/vehicles/vehicle_scene.hpp"

namespace fibra {

void Chassis::describe(Keys& keys) {
  keys.number("vehicles.sensitivity", sensitivity, {0, 1000}, "", "Multiplies the light that reaches an eye");
  keys.number("vehicles.max_speed", max_speed, {0, 100'000}, "cells a step",
              "The speed with both motors flat out");
  keys.number("vehicles.max_turn_degrees", max_turn_degrees, {0, 180}, "degrees",
              "The most that it can want to turn in a step");
  keys.number("vehicles.inertia", inertia, {0, 1}, "", "The share of its velocity that it keeps in a step");
}

void VehicleScene::describe(Keys& keys) {
  field.describe(keys);
  keys.flag("world.fenced", fenced, "Keep the vehicles inside the field; otherwise the plane is endless");
  describe_lamps(keys, lamps);
  keys.choice("agents.start", start, {"scatter", "grid"}, "At random, or on a grid and all facing one way");
  keys.number("agents.spread", spread, {0, 1}, "", "The share of the width and height that they start in");
  for (int type = 1; type <= vehicle_types; ++type) {
    const TypeName called = name_of(static_cast<VehicleType>(type));
    keys.integer(fmt::format("types.{}", called.name), shares[type - 1], {0, 100}, "shares",
                 fmt::format("Type {} {}{}", type, called.behaviour,
                             type == 1 ? ". With no shares at all, types 1 to 9 get one each" : ""));
  }
  keys.integer("vehicles.mix_steps", mix_steps, {0, max_scene_steps}, "steps",
               "Each vehicle becomes the next type this often; 0 for never");
  chassis.describe(keys);
  wiring.describe(keys);
  keys.number("vehicles.range", range, {0.1, 10'000}, "cells",
              "How far dogs and introverts see other vehicles");
  keys.flag("vehicles.collisions", collisions, "Vehicles push each other, and do not pass through");
  keys.number("vehicles.radius", radius, {0.1, 1000}, "cells", "Of a vehicle's body");
  describe_plan(keys, grown);
}

std::vector<VehicleType> VehicleScene::deck() const {
  std::array<int, vehicle_types> left = shares;
  if (std::ranges::max(left) == 0) std::fill_n(left.begin(), classic_types, 1);
  std::vector<VehicleType> deck;
  while (std::ranges::max(left) > 0) {
    for (int type = 1; type <= vehicle_types; ++type) {
      if (left[type - 1]-- > 0) deck.push_back(static_cast<VehicleType>(type));
    }
  }
  return deck;
}

}  // namespace fibra
