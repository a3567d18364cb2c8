// Finds the stage for a scene by its `scene.kind`, and for a creature by its species.
#pragma once

#include <memory>

#include "lab/subject.hpp"
#include "viewer/stage.hpp"
#include "viewer/viewer.hpp"

namespace fibra::viewer {

// The document has --set applied. The stage checks it with `resolve`.
[[nodiscard]] std::unique_ptr<Stage> scene_stage(const Document& scene);

// Plays the creature's first held-out trial.
[[nodiscard]] std::unique_ptr<Stage> trial_stage(const Subject& subject);

// A run's record holders, one after another.
[[nodiscard]] std::unique_ptr<Stage> history_stage(const std::filesystem::path& run, Overrides overrides);

// Whichever of these, or of growth and a race, the request asks for.
[[nodiscard]] std::unique_ptr<Stage> open_stage(const Request& request);

[[nodiscard]] bool names_scene(const std::string& name);
[[nodiscard]] std::string subject_name(const std::filesystem::path& run, Id id);  // RUN:ID

}  // namespace fibra::viewer
