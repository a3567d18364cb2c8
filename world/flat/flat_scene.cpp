#include "world/flat/flat_scene.hpp"

#include <charconv>

#include "base/text.hpp"
#include "world/flat/mould/mould_world.hpp"
#include "world/flat/vehicles/vehicle_world.hpp"

namespace fibra {
namespace {

void describe_colour(Keys& keys, std::string_view key, Rgb& colour, std::string_view meaning) {
  std::string text = fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]);
  keys.text(key, text, meaning);
  unsigned number = 0;
  const char* const end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, number, 16).ptr != end) {
    throw SettingError(key, fmt::format("must be a colour such as \"#ffd64a\", not \"{}\"", excerpt(text)));
  }
  for (int i = 0; i < 3; ++i) colour[i] = static_cast<std::uint8_t>(number >> (16 - 8 * i));
}

}  // namespace

const std::string& FlatScene::kind() const {
  const auto* mould = std::get_if<MouldScene>(&world);
  return flat_kinds[mould != nullptr && mould->is_slime() ? 0 : world.index() + 1];
}

void FlatScene::describe(Keys& keys) {
  std::string chosen = kind();
  keys.choice("scene.kind", chosen, flat_kinds, "Which flat world this is");
  if (chosen != kind()) {
    world = MouldScene{.kind = chosen == "slime" ? MouldKind::Slime : MouldKind::Physarum};
    if (chosen == "vehicles") world = VehicleScene{};
    if (chosen == "walkers") world = WalkerScene{};
  }
  keys.integer("scene.steps", steps, {0, max_scene_steps}, "steps",
               "How long it runs for a picture, a video or `swarm`, unless told otherwise");
  std::visit([&](auto& settings) { settings.describe(keys); }, world);

  keys.integer("view.follow", look.follow, {-1, max_agents}, "",
               "The agent that the camera follows; -1 shows the whole field");
  describe_colour(keys, "view.background", look.background, "The colour of empty ground");
  if (chosen == "vehicles") {
    keys.flag("view.tracks", look.tracks, "Leave each vehicle's track on the ground");
    keys.flag("view.thread", look.thread, "Join the vehicles with one thread, in their starting order");
    return;
  }
  describe_colour(keys, "view.colour", look.trail, "The colour of the strongest trail, or of the surface");
  keys.number("view.brush", look.brush, {0.5, max_disc_radius}, "cells",
              "r: the radius of what a click makes");
  if (chosen != "walkers") return;
  keys.flag("view.show_surface", look.show_surface, "Colour the surface; otherwise it is invisible");
  keys.flag("view.trace", look.trace, "One walker draws its path");
}

std::unique_ptr<FlatWorld> make_world(const FlatScene& scene, std::uint64_t seed) {
  if (const auto* mould = std::get_if<MouldScene>(&scene.world))
    return std::make_unique<MouldWorld>(*mould, seed);
  if (const auto* vehicles = std::get_if<VehicleScene>(&scene.world))
    return std::make_unique<VehicleWorld>(*vehicles, seed);
  return std::make_unique<WalkerWorld>(std::get<WalkerScene>(scene.world), seed);
}

}  // namespace fibra
