#include "lab/scene/plan_view.hpp"

#include <fmt/ranges.h>

#include "world/flat/flat_species.hpp"
#include "world/judgement.hpp"

namespace fibra {
namespace {

constexpr int most_dots = 3000;

// A crowd is seen once, at the end, which shows its network. A few agents are seen often, which shows paths.
std::string agent_dots(FlatWorld& world, std::int64_t steps) {
  const int count = std::max(world.field().count, 1);
  const std::int64_t looks = std::min<std::int64_t>(std::max(most_dots / count, 1), steps);
  const int stride = 1 + (count - 1) / most_dots;
  std::string path;
  for (std::int64_t look = 1; look <= looks; ++look) {
    while (world.steps() < steps * look / looks) world.step();
    for (const Agent& agent : world.agents()) {
      if (agent.id % stride == 0) path += fmt::format("M{:.0f} {:.0f}h0", agent.x, agent.y);
    }
  }
  return path;
}

std::string food_and_lamps(const FlatScene& scene) {
  std::string marks;
  const auto circle = [&](Vec2 at, double radius, std::string_view look) {
    marks += fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" {}/>)", at.x, at.y, radius, look);
  };
  if (const auto* mould = std::get_if<MouldScene>(&scene.world)) {
    for (const auto& site : mould->dish.food) circle({site[0], site[1]}, site[2], R"(fill="#96eb6e")");
  }
  if (const auto* vehicles = std::get_if<VehicleScene>(&scene.world)) {
    for (const Lamp& lamp : vehicles->lamps)
      circle(lamp.centre, lamp.orbit_radius, R"(fill="none" stroke="#fff4d6" stroke-dasharray="4 6")");
  }
  return marks;
}

}  // namespace

std::string plan_view_svg(const Creature& creature) {
  const auto* flat = dynamic_cast<const FlatCreature*>(&creature);
  if (flat == nullptr) return "";
  const std::uint64_t seed = held_out_seeds().front();
  const FlatScene scene = flat->scene(seed);
  const std::unique_ptr<FlatWorld> world = make_world(scene, seed);
  const Field& field = world->field();
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}">)svg"
      R"svg(<rect width="{0}" height="{1}" fill="#{2:02x}"/>)svg"
      R"svg(<g transform="matrix(1 0 0 -1 0 {1})" stroke-width="{4:g}" stroke-linecap="round">)svg"
      R"svg(<path stroke="#{3:02x}" d="{5}"/>{6}</g></svg>)svg",
      field.width, field.height, fmt::join(scene.look.background, ""), fmt::join(scene.look.trail, ""),
      std::max(field.width, field.height) / 160.0, agent_dots(*world, scene.steps), food_and_lamps(scene));
}

}  // namespace fibra
