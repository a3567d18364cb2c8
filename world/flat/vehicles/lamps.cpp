#include "world/flat/vehicles/lamps.hpp"

#include "physics/portable_math.hpp"

namespace fibra {

Glow Lamp::at_step(std::int64_t step) const {
  // A period under one step cannot show, so it counts as none.
  const auto cycles = [&](double period) {
    return phase + (std::abs(period) < 1 ? 0 : static_cast<double>(step) / period);
  };
  const Direction round = direction_of(cycles(orbit_steps));
  const bool lit = blink_steps < 1 || cycles(blink_steps) - std::floor(cycles(blink_steps)) < lit_share;
  return {centre + Vec2{round.cosine, round.sine} * orbit_radius, lit ? power : 0};
}

void describe_lamps(Keys& keys, std::vector<Lamp>& lamps) {
  Rows rows;
  for (const Lamp& lamp : lamps) {
    rows.push_back({lamp.centre.x, lamp.centre.y, lamp.power, lamp.blink_steps, lamp.lit_share, lamp.phase,
                    lamp.orbit_radius, lamp.orbit_steps});
  }
  describe_rows(keys, "world.lamps", rows, max_lamps,
                {{"x", any_place},
                 {"y", any_place},
                 {"power", {-1e9, 1e9}},
                 {"blink_steps", {0, 1e9}},
                 {"lit_share", {0, 1}},
                 {"phase", {0, 1}},
                 {"orbit_radius", {0, 1e6}},
                 {"orbit_steps", {-1e9, 1e9}}},
                "The lamps. One with blink_steps = 0 is steady, and one with orbit_radius = 0 stands still");
  lamps.clear();
  for (const auto& row : rows)
    lamps.push_back({{row[0], row[1]}, row[2], row[3], row[4], row[5], row[6], row[7]});
}

}  // namespace fibra
