// Finds the stage for a scene by its `scene.kind`, and for a creature by its species.
#pragma once

#include <memory>

#include "lab/subject.hpp"
#include "viewer/stage.hpp"

namespace fibra::viewer {

// The document has --set applied. The stage checks it with `resolve`.
[[nodiscard]] std::unique_ptr<Stage> scene_stage(const Document& scene);

// Plays the creature's first held-out trial.
[[nodiscard]] std::unique_ptr<Stage> trial_stage(const Subject& subject);

}  // namespace fibra::viewer
