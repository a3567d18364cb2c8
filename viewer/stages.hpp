// Finds the stage for what the user named.
#pragma once

#include <memory>

#include "lab/subject/subject.hpp"
#include "viewer/stage.hpp"
#include "viewer/viewer.hpp"

namespace fibra::viewer {

// Plays the creature's first held-out trial.
[[nodiscard]] std::unique_ptr<Stage> trial_stage(const Subject& subject);

// A run's record holders, one after another.
[[nodiscard]] std::unique_ptr<Stage> history_stage(const std::filesystem::path& run, Overrides overrides);

// Whichever of these, or of a scene, growth and a race, the request asks for.
[[nodiscard]] std::unique_ptr<Stage> open_stage(const Request& request);

[[nodiscard]] std::string subject_name(const std::filesystem::path& run, Id id);  // RUN:ID

}  // namespace fibra::viewer
