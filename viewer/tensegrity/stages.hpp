#pragma once

#include <memory>

#include "lab/scene/tensegrity_scenes.hpp"
#include "lab/subject/subject.hpp"
#include "viewer/stage.hpp"

namespace fibra::viewer {

[[nodiscard]] std::unique_ptr<Stage> replay_stage(const Subject& subject);
[[nodiscard]] std::unique_ptr<Stage> growth_stage(const Subject& subject);
[[nodiscard]] std::unique_ptr<Stage> race_stage(std::span<const Subject> racers);
[[nodiscard]] std::unique_ptr<Stage> scene_stage(const PaddockScene& scene);
[[nodiscard]] std::unique_ptr<Stage> scene_stage(const ShrinkingScene& scene);

}  // namespace fibra::viewer
