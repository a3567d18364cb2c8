#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "world/flat/flat_world.hpp"
#include "world/flat/vec2.hpp"

namespace fibra {

inline constexpr int max_lamps = 1000;

// A lamp at one moment.
struct Glow {
  Vec2 at;
  double power = 0;
};

struct Lamp {
  Vec2 centre;
  double power = 900;
  double blink_steps = 0;  // 0 for a steady lamp
  double lit_share = 1;
  double phase = 0;  // a share of its blink, and of its orbit
  double orbit_radius = 0;
  double orbit_steps = 0;  // negative for clockwise; 0 stands still

  [[nodiscard]] Glow at_step(std::int64_t step) const;  // of no power while it is off
};

void describe_lamps(Keys& keys, std::vector<Lamp>& lamps);

// Points at the light, and is as long as that is strong: the sum of power / distance² towards each lamp.
// A lamp of negative power seems to shine from the opposite side. Within a cell of a lamp it gets no
// brighter.
[[nodiscard]] inline Vec2 light_at(const Vec2& place, std::span<const Glow> glows) {
  Vec2 light;
  for (const Glow& glow : glows) {
    const Vec2 to = glow.at - place;
    const double square = to.dot(to);
    light = light + (square > 0 ? to * (glow.power / (std::max(square, 1.0) * std::sqrt(square)))
                                : Vec2{glow.power, 0});
  }
  return light;
}

}  // namespace fibra
