#pragma once

#include <filesystem>
#include <vector>

#include "evolution/run.hpp"
#include "lab/progress.hpp"
#include "lab/sweep/grid.hpp"

namespace fibra {

// One of `count` jobs that share a sweep. It takes every count-th run.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;
};

// Reads "I/N". Job arrays count from 0 or from 1, so shard N/N is shard 0/N.
[[nodiscard]] Shard parse_shard(std::string_view text);

struct Sweep {
  Grid grid;
  std::size_t replicates = 1;
  std::uint64_t seed = 1;  // of the first run; each later one takes the next
  std::filesystem::path folder;
  Limits budget;  // of each run
  Shard shard;
};

struct SweepResult {
  std::vector<std::filesystem::path> runs;  // this shard's
  std::size_t finished = 0;                 // the others were stopped, or are in another process's hands
};

// Takes each of the shard's runs to the end of its budget, one at a time, and audits its best. Every cell
// gets its first replicate before any gets its second, so a sweep that is cut short is still balanced.
SweepResult run_sweep(const Sweep& sweep, const Progress& progress = {},
                      const std::function<void(const std::string&)>& notice = {});

}  // namespace fibra
