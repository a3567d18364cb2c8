// What evolve and resume share.
#pragma once

#include "cli/command.hpp"
#include "evolution/run.hpp"

namespace fibra {

inline const Option generations_option{"--generations", "N",
                                       "Stop when generation N is stored; the founders are generation 0"};
inline const Option for_option{"--for", "TIME", "Stop after this much time awake, such as 30s, 10m or 8h"};
inline const Option run_option{"RUN", "", "A run's folder", Option::Count::Required};

[[nodiscard]] Limits read_limits(const Arguments& arguments);

// Makes a command that runs on rank 0 alone under mpirun, with every rank behind its executor.
[[nodiscard]] std::function<int(const Arguments&)> on_all_ranks(int (*command)(const Arguments&, Executor&));

// Evolves with a progress bar, audits the best, and prints where the run stands and what to try next.
int carry_on(const std::filesystem::path& run, const Limits& limits, const Arguments& arguments,
             Executor& executor);

}  // namespace fibra
