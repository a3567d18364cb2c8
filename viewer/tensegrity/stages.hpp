#pragma once

#include <memory>

#include "lab/subject.hpp"
#include "viewer/stage.hpp"

namespace fibra::viewer {

[[nodiscard]] std::unique_ptr<Stage> replay_stage(const Subject& subject);
[[nodiscard]] std::unique_ptr<Stage> growth_stage(const Subject& subject);
[[nodiscard]] std::unique_ptr<Stage> race_stage(std::span<const Subject> racers);
[[nodiscard]] std::unique_ptr<Stage> paddock_stage(const Document& scene);
[[nodiscard]] std::unique_ptr<Stage> shrinking_stage(const Document& scene);

}  // namespace fibra::viewer
