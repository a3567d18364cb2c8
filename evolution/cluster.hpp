#pragma once

#include <functional>

#include "evolution/executor.hpp"

namespace fibra {

// Under mpirun, rank 0 calls `lead` with an executor that uses every thread of every rank, for one
// experiment. The other ranks work for it until it is done, and return 0; a signal to any of them stops it. A
// process that runs alone just calls `lead` with its own threads, and never starts MPI. Call it once, on the
// main thread.
int lead_or_serve(const std::function<int(Executor&)>& lead, const StopFlag& (*watch_signals)());

}  // namespace fibra
