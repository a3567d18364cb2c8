// Runs a flat world with no display.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lab/progress.hpp"
#include "lab/scene/scene_file.hpp"

namespace fibra {

struct SwarmOrder {
  std::optional<std::int64_t> steps;  // the scene's own by default
  std::optional<std::string> trace;   // a CSV file
  std::int64_t trace_every = 1;
  std::optional<std::string> field;  // a PGM file
};

struct SwarmResult {
  std::int64_t steps = 0;
  std::size_t agents = 0;
  std::uint64_t seed = 0;
  std::string digest;
  std::vector<Measure> measures;
};

[[nodiscard]] SwarmResult run_swarm(const NamedScene& named, const SwarmOrder& order,
                                    const Progress& progress);

[[nodiscard]] nlohmann::ordered_json to_json(const SwarmResult& result);
[[nodiscard]] std::string to_text(const SwarmResult& result);

}  // namespace fibra
