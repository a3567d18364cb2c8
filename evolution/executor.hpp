#pragma once

#include <span>
#include <vector>

#include "evolution/job.hpp"
#include "world/judgement.hpp"

namespace fibra {

// Where a generation's jobs are done. This one uses the threads of this process.
class Executor {
 public:
  virtual ~Executor() = default;

  // The results are in the jobs' order. It throws Stopped if `stop` is raised.
  [[nodiscard]] virtual std::vector<JobResult> run(const Breeder& breeder, std::span<const Job> jobs,
                                                   const StopFlag& stop);

  // The trials of one entrant for the record.
  [[nodiscard]] virtual Judgement judge(const Breeder& breeder, const Entrant& entrant,
                                        std::span<const std::uint64_t> seeds, const StopFlag& stop);
};

// The jobs' indices, costliest first, so that no core is left alone with a long job at the end.
[[nodiscard]] std::vector<std::size_t> longest_first(std::span<const Job> jobs);

}  // namespace fibra
