#include "viewer/flat/stages.hpp"

#include "viewer/flat/flat_stage.hpp"

namespace fibra::viewer {
namespace {

std::unique_ptr<Stage> stage_of(const NamedScene& named, Showing showing) {
  const auto make = std::holds_alternative<MouldScene>(named.scene.world)     ? mould_stage
                    : std::holds_alternative<VehicleScene>(named.scene.world) ? vehicle_stage
                                                                              : walker_stage;
  std::unique_ptr<Stage> stage = make(named, showing);
  stage->restart();
  return stage;
}

}  // namespace

std::unique_ptr<Stage> flat_scene_stage(const Document& scene) {
  return stage_of(read_scene(scene), Showing::Scene);
}
std::unique_ptr<Stage> flat_trial_stage(const Subject& subject) {
  return stage_of(trial_scene(subject), Showing::Trial);
}

}  // namespace fibra::viewer
