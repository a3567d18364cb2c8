#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/settings.hpp"
#include "embryology/explanation.hpp"
#include "embryology/pilot.hpp"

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

// How much one output of the pilot moves a muscle, from -1 to 1.
struct Rein {
  float shift = 0;  // adds to its length
  float swing = 0;  // widens its swing

  bool operator==(const Rein&) const = default;
};

// A cable's rest length moves by the stroke times swing·(cosine·cos(clock) + sine·sin(clock)) + shift, kept
// from -1 to 1. With no pilot, the swing is 1 and the shift 0.
struct Muscle {
  float cosine = 0;  // a phasor no longer than 1
  float sine = 0;
  int word = from_egg;          // the last word that wired it; from_egg on a plain cable
  std::array<Rein, 2> reins{};  // from the turn, and from the step

  [[nodiscard]] bool active() const { return word != from_egg; }
  bool operator==(const Muscle&) const = default;
};

// The second stage of growth, which takes microseconds.
struct Brain {
  float tempo = 0.9F;           // Hz
  std::vector<Muscle> muscles;  // one for each cable
  std::optional<Pilot> pilot;   // none if there is nothing to sense

  bool operator==(const Brain&) const = default;
};

}  // namespace fibra
