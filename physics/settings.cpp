#include "physics/settings.hpp"

#include <algorithm>
#include <cmath>

#include "physics/mass_frame.hpp"

namespace fibra {
namespace {

// (k dt² + 2 c dt) / mass may reach this on a bar with up to 14 cables. From 0.2, bodies buzz along by
// themselves.
constexpr double stability_limit = 0.16;
constexpr double usual_cables_on_a_bar = 14;
constexpr double most_steps = 1e6;

// For each joint, the mass of a bar whose end a cable would throw about as easily.
std::vector<double> equivalent_masses(const Structure& structure) {
  std::vector<double> cables_on(structure.bodies.size());
  for (const Cable& cable : structure.cables) {
    for (const int end : {cable.from, cable.to}) ++cables_on[structure.joints[end].body];
  }
  const std::vector<Point> pose = structure.pose();
  std::vector<MassFrame> frames;
  frames.reserve(structure.bodies.size());
  for (const RigidBody& body : structure.bodies) frames.push_back(mass_frame(body, pose));
  std::vector<double> masses;
  for (const Joint& joint : structure.joints) {
    const double crowding = std::max(1.0, cables_on[joint.body] / usual_cables_on_a_bar);
    masses.push_back(4 / (frames[joint.body].greatest_yield(joint.at) * crowding));
  }
  return masses;
}

}  // namespace

void PhysicsSettings::describe(Keys& keys) {
  keys.choice("physics.floor", floor, {"solid", "darwin"}, "Contact with friction, or a soft buffer zone");
  keys.number("physics.timestep", timestep, {1e-5, 1}, "s",
              "The longest step; it is split as stability needs");
  keys.number("physics.gravity", gravity, {0, 1000}, "m/s²", "Downward acceleration");
  keys.number("physics.damping", damping, {0, 100}, "1/s", "The rate at which every body loses momentum");
  keys.number("physics.drag", drag, {0, 100}, "s/m²", "More of that rate for each unit of speed squared");
  keys.number("physics.friction", friction, {0, 10}, "", "Coulomb friction of solid contacts");
  keys.number("physics.buffer_depth", buffer_depth, {1e-3, 10}, "m",
              "Darwin floor: the zone reaches this far above and below 0");
  keys.number("physics.antigravity", antigravity, {0, 1000}, "",
              "Darwin floor: upward gravity below the zone, in gravities");
  keys.number("physics.buffer_damping", buffer_damping, {1, 1e4}, "",
              "Darwin floor: damping is this many times higher below the zone");
  keys.number("physics.sideways_loss", sideways_loss, {0, 1e4}, "1/s",
              "Darwin floor: the rate at which sideways momentum dies below the zone");
}

int steps_per_tick(const Structure& structure, const PhysicsSettings& physics) {
  double longest = tick_seconds;
  const std::vector<double> masses = equivalent_masses(structure);
  for (const Cable& cable : structure.cables) {
    const double room = stability_limit * std::min(masses[cable.from], masses[cable.to]);
    const double damping = cable.damping;
    if (std::isfinite(room))
      longest = std::min(longest, room / (damping + std::sqrt(damping * damping + cable.stiffness * room)));
  }
  if (physics.floor == Floor::Darwin) {
    // A bar's two ends together answer an impulse three times as much as their masses alone would.
    const double loss_rate = physics.sideways_loss + physics.damping * physics.buffer_damping;
    const double frequency =
        std::sqrt(1.5 * physics.gravity * (1 + physics.antigravity) / physics.buffer_depth);
    longest = std::min({longest, 1 / loss_rate, 0.25 / frequency});
  }
  // The slack lets a time step typed as 0.00416667 or 0.0041666 mean 1/240.
  const double asked = std::ceil(tick_seconds / physics.timestep * (1 - 1e-4));
  const double split = std::ceil(tick_seconds / asked / longest * (1 - 1e-4));
  return static_cast<int>(std::min(asked * split, most_steps));
}

}  // namespace fibra
