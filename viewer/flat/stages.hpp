#pragma once

#include <memory>

#include "lab/scene/scene_file.hpp"
#include "viewer/stage.hpp"

namespace fibra::viewer {

[[nodiscard]] std::unique_ptr<Stage> scene_stage(const NamedScene& scene);
[[nodiscard]] std::unique_ptr<Stage> flat_trial_stage(const Subject& subject);

}  // namespace fibra::viewer
