// How far one run scales over ranks. It times a sample of the orders of a run's next generation on one
// thread, and then deals those times out to many cores as rank 0 would. It leaves the run as it is.
#include <fmt/core.h>
#include <tbb/task_arena.h>

#include <ctime>
#include <queue>
#include <utility>

#include "base/statistics.hpp"
#include "evolution/cluster/orders.hpp"
#include "evolution/search.hpp"

namespace fibra {
namespace {

constexpr int sampled_children = 32;

// Each order waits about this long for its rank and for rank 0 to wake.
constexpr double delay_seconds = 1e-3;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

class Stopwatch : public Executor {
 public:
  std::vector<JobResult> run(const Breeder& breeder, std::span<const Job> jobs,
                             const StopFlag& /*stop*/) override {
    batches.emplace_back();
    std::vector<JobResult> results(jobs.size());
    for (const std::size_t i : longest_first(jobs)) results[i] = timed<JobResult>({0, jobs[i]}, breeder);
    return results;
  }

  Judgement judge(const Breeder& breeder, const Bits& genome, std::span<const std::uint64_t> seeds,
                  const StopFlag& /*stop*/) override {
    batches.emplace_back();
    std::vector<TrialResult> results;
    for (const std::uint64_t seed : seeds)
      results.push_back(timed<TrialResult>({0, TrialOrder{genome, seed}}, breeder));
    return combine_trials(seeds, results);
  }

  // Each order goes to the core that is free first, and a batch ends with its last order.
  [[nodiscard]] double seconds_on(std::size_t cores, double delay) const {
    double total = 0;
    for (const std::vector<double>& batch : batches) {
      std::priority_queue free_at(std::greater<>{}, std::vector<double>(cores));
      double end = 0;
      for (const double seconds : batch) {
        const double done = free_at.top() + seconds + delay;
        free_at.pop();
        free_at.push(done);
        end = std::max(end, done);
      }
      total += end;
    }
    return total;
  }

  std::vector<std::vector<double>> batches;
  std::vector<double> bytes;  // of each order with its answer

 private:
  template <class Result>
  Result timed(const Order& order, const Breeder& breeder) {
    const double start = cpu_seconds();
    const Answer answer = carry_out(order, breeder, never_stop);
    batches.back().push_back(cpu_seconds() - start);
    bytes.push_back(static_cast<double>(to_bytes(order).size() + to_bytes(answer).size()));
    return std::get<Result>(answer.result);
  }
};

void measure(const RunReader& run, int children) {
  Experiment experiment = run.experiment();
  experiment.recipe =
      with_overrides(experiment.recipe, std::array{fmt::format("search.children={}", sampled_children)});
  Stopwatch watch;
  const Search search(experiment, watch);
  const RunStatus before = run.status();
  const double start = cpu_seconds();
  static_cast<void>(search.advance(before, never_stop));
  const double sampled_serial = cpu_seconds() - start - watch.seconds_on(1, 0);
  std::vector<double>& jobs = watch.batches.front();
  fmt::print("A job: {:.2f} s on average, {:.2f} s at most\n", mean(jobs), quantile(jobs, 1));
  fmt::print("An order with its answer: {:.0f} bytes on average, {:.0f} at most\n", mean(watch.bytes),
             quantile(watch.bytes, 1));

  // Each sampled job stands for several. Serial work is taken to grow with them, though some of it does not.
  const int copies = std::max(1, children / sampled_children);
  for (const double seconds : std::exchange(jobs, {})) jobs.insert(jobs.end(), copies, seconds);
  const double serial = sampled_serial * copies;
  const double total = serial + watch.seconds_on(1, 0);
  fmt::print("{} children: {:.0f} s, of which {:.4f}% is serial\n", copies * sampled_children, total,
             100 * serial / total);
  for (std::size_t cores = 2; cores <= jobs.size(); cores *= 2) {
    const double speed_up = total / (serial + watch.seconds_on(cores, delay_seconds));
    fmt::print("{:5} cores: {:6.1f} times as fast, {:3.0f}% busy\n", cores, speed_up, 100 * speed_up / cores);
  }
}

}  // namespace
}  // namespace fibra

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: cluster RUN CHILDREN");
  tbb::task_arena(1).execute([&] { fibra::measure(fibra::RunReader(argv[1]), std::stoi(argv[2])); });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
