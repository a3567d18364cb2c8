#pragma once

#include <vector>

#include "base/settings.hpp"
#include "embryology/explanation.hpp"

namespace fibra {

struct MuscleSettings {
  float stroke = 0.25F;
  float min_tempo = 0.3F;
  float max_tempo = 1.5F;
  float reel_speed = 2.5F;
  float force = 150;
  float ramp = 0.5F;

  void describe(Keys& keys);
};

// A cable's rest length swings by stroke × (cosine·cos(clock) + sine·sin(clock)) of itself.
struct Muscle {
  float cosine = 0;  // a phasor no longer than 1
  float sine = 0;
  int word = from_egg;  // the last word that wired it; from_egg on a plain cable

  [[nodiscard]] bool active() const { return word != from_egg; }
  bool operator==(const Muscle&) const = default;
};

// The second stage of growth, which takes microseconds.
struct Brain {
  float tempo = 0.9F;           // Hz
  std::vector<Muscle> muscles;  // one for each cable

  bool operator==(const Brain&) const = default;
};

}  // namespace fibra
