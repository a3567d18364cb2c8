#include "viewer/flat/stages.hpp"

#include "viewer/flat/flat_stage.hpp"

namespace fibra::viewer {
namespace {

std::unique_ptr<FlatStage> stage_of(const NamedScene& named) {
  const auto make = std::holds_alternative<MouldScene>(named.scene.world)     ? mould_stage
                    : std::holds_alternative<VehicleScene>(named.scene.world) ? vehicle_stage
                                                                              : walker_stage;
  std::unique_ptr<FlatStage> stage = make(named);
  stage->restart();
  return stage;
}

}  // namespace

std::unique_ptr<Stage> scene_stage(const NamedScene& scene) { return stage_of(scene); }

std::unique_ptr<Stage> flat_trial_stage(const Subject& subject) {
  std::unique_ptr<FlatStage> stage = stage_of(trial_scene(subject));
  stage->play_as_trial_of(subject);
  return stage;
}

}  // namespace fibra::viewer
