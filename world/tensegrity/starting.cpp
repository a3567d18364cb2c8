#include "world/tensegrity/starting.hpp"

#include <algorithm>
#include <limits>

#include "base/hash.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

// Steps of `draw` from here up are the start's; a task's layout uses small ones.
enum Draws : std::uint64_t { Heading = 1'000'000'000, Friction, Stiffness, ShiftX, ShiftY, ShiftZ };

// In spans for each unit of perturbation: 1 mm by default.
constexpr float shift_per_perturbation = 0.025F;

void set_down(const Structure& creature, const PhysicsSettings& physics, Start& start) {
  const bool flat = is_flat(start.terrain);
  float lowest = std::numeric_limits<float>::max();
  for (const RigidBody& body : creature.bodies) {
    for (const Shape& shape : body.shapes) {
      for (const Foot& foot : feet(shape, start.pose)) {
        const Ground<float> ground =
            flat ? Ground<float>{0, {0, 0, 1}} : ground_at(start.terrain, foot.at.x, foot.at.y);
        const float clearance =
            physics.floor == Floor::Darwin ? physics.buffer_depth : foot.radius / ground.normal.z;
        lowest = std::min(lowest, foot.at.z - ground.height - clearance);
      }
    }
  }
  for (Point& place : start.pose) place.z -= lowest;
}

}  // namespace

float starting_heading(std::uint64_t seed) { return draw_between(0, 1, seed, Heading); }

Start starting_state(const Structure& creature, const Rules& rules, const Terrain<float>& terrain,
                     std::uint64_t seed) {
  const float spread = rules.trial.perturbation;
  Start start{creature.pose(), terrain, draw_between(1 - spread, 1 + spread, seed, Friction),
              draw_between(1 - spread, 1 + spread, seed, Stiffness)};
  if (std::ranges::any_of(creature.bodies, [](const RigidBody& body) { return body.mass() == 0; }))
    return start;

  const Point centre = centre_of_mass<float>(start.pose, creature.mass_shares());
  const Direction heading = direction_of(starting_heading(seed));
  const float most = spread * shift_per_perturbation * rules.body.span;
  for (std::size_t i = 0; i < start.pose.size(); ++i) {
    const auto shift = [&](Draws axis) {
      return draw_between(-most, most, seed, axis, creature.joints[i].body);
    };
    const Point p = start.pose[i] - centre + Point{shift(ShiftX), shift(ShiftY), shift(ShiftZ)};
    start.pose[i] = {p.x * heading.cosine - p.y * heading.sine, p.x * heading.sine + p.y * heading.cosine,
                     p.z};
  }
  set_down(creature, rules.physics, start);
  return start;
}

}  // namespace fibra
