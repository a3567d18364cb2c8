#pragma once

#include <memory>

#include "lab/subject.hpp"
#include "viewer/stage.hpp"

namespace fibra::viewer {

[[nodiscard]] std::unique_ptr<Stage> flat_scene_stage(const Document& scene);
[[nodiscard]] std::unique_ptr<Stage> flat_trial_stage(const Subject& subject);

}  // namespace fibra::viewer
