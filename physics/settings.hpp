#pragma once

#include "base/settings.hpp"
#include "physics/structure.hpp"

namespace fibra {

// Muscles, senses, traces and the viewer move in ticks. The engines split a tick into equal steps.
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

enum class Floor { Solid, Darwin };

struct PhysicsSettings {
  Floor floor = Floor::Solid;
  float timestep = 1.0F / 240;
  float gravity = 9.81F;
  float damping = 0.05F;
  float drag = 0.01F;
  float friction = 0.8F;
  float buffer_depth = 0.1F;
  float antigravity = 10;
  float buffer_damping = 100;
  float sideways_loss = 200;

  void describe(Keys& keys);
  void scale_grip(float factor) { (floor == Floor::Solid ? friction : sideways_loss) *= factor; }
  bool operator==(const PhysicsSettings&) const = default;
};

// The fewest steps that are no longer than physics.timestep and keep this structure stable.
[[nodiscard]] int steps_per_tick(const Structure& structure, const PhysicsSettings& physics);

}  // namespace fibra
