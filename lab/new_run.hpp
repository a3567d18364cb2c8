#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "evolution/document.hpp"

namespace fibra {

struct RunRequest {
  std::optional<std::string> experiment;        // walk, or the settings of `from`
  std::optional<std::string> from;              // a subject, or a run for all its survivors
  std::optional<std::filesystem::path> folder;  // runs/NAME-N
  std::optional<std::uint64_t> seed;            // the experiment's, or a fresh one
  Overrides overrides;
};

// Checks everything, then makes the run's folder and returns it. It evolves nothing yet.
[[nodiscard]] std::filesystem::path start_run(const RunRequest& request);

}  // namespace fibra
