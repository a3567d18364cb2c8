#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "evolution/run_reader.hpp"
#include "lab/sweep/conditions.hpp"

namespace fibra {

struct StudiedRun {
  std::filesystem::path folder;
  std::uint64_t seed = 0;
  std::string unit;  // of its scores
  Conditions conditions;
  std::vector<GenerationRow> history;  // empty until its founders are judged

  [[nodiscard]] std::string condition(const std::string& key) const;  // empty if it has no such key
};

// The runs that a report is about.
struct Study {
  std::vector<StudiedRun> runs;
  std::vector<std::string> varied;  // the keys that a sweep varied, then any others that differ
};

// Each path is a run, a sweep or any folder of runs. A run that is named twice counts once.
[[nodiscard]] Study load_study(std::span<const std::string> paths);
[[nodiscard]] Study load_run(const std::filesystem::path& run);

// One tidy table, with a row for each generation of each run.
[[nodiscard]] std::string to_csv(const Study& study);

}  // namespace fibra
