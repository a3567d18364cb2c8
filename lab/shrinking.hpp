#pragma once

#include <algorithm>
#include <cmath>

#include "physics/settings.hpp"

namespace fibra {

// The scene of ever smaller three-bars, which the viewer plays.
struct ShrinkingScene {
  float first_span = 4;
  float last_span = 0.25F;
  int count = 9;
  float interval = 2.5F;
  float drop = 1;
  PhysicsSettings physics{.floor = Floor::Darwin};

  void describe(Keys& keys) {
    keys.number("shrinking.first_span", first_span, {0.05, 10}, "m", "Length of the first body's bars");
    keys.number("shrinking.last_span", last_span, {0.05, 10}, "m", "Length of the last body's bars");
    keys.integer("shrinking.count", count, {1, 40}, "", "Bodies dropped");
    keys.number("shrinking.interval", interval, {0.5, 30}, "s", "Time between drops");
    keys.number("shrinking.drop", drop, {0, 10}, "spans", "Height of each drop");
    physics.describe(keys);
  }

  [[nodiscard]] float span(int index) const {
    return first_span * std::pow(last_span / first_span, static_cast<float>(index) / std::max(count - 1, 1));
  }
};

}  // namespace fibra
