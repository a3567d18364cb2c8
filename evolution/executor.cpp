#include "evolution/executor.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <numeric>

namespace fibra {

std::vector<std::size_t> longest_first(std::span<const Job> jobs) {
  std::vector<std::size_t> order(jobs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return jobs[i].cost; });
  return order;
}

std::vector<JobResult> Executor::run(const Breeder& breeder, std::span<const Job> jobs,
                                     const StopFlag& stop) {
  const std::vector<std::size_t> order = longest_first(jobs);
  std::vector<JobResult> results(jobs.size());
  // Whichever task starts next takes the longest job left; oneTBB itself would deal them out in halves.
  std::atomic<std::size_t> next = 0;
  const auto do_one = [&](std::size_t /*task*/) {
    const std::size_t index = order[next++];
    results[index] = breeder.run(jobs[index], stop);
  };
  tbb::parallel_for(std::size_t{0}, jobs.size(), do_one, tbb::simple_partitioner());
  return results;
}

Judgement Executor::judge(const Breeder& breeder, const Entrant& entrant,
                          std::span<const std::uint64_t> seeds, const StopFlag& stop) {
  return fibra::judge(*breeder.grow(entrant), seeds, stop);
}

}  // namespace fibra
