// How far one run scales over ranks. It times a sample of the orders of a run's next generation on one
// thread, and then deals those times out to many cores as rank 0 would. It leaves the run as it is.
#include <fmt/core.h>
#include <tbb/task_arena.h>

#include <ctime>
#include <map>
#include <nlohmann/json.hpp>
#include <queue>
#include <utility>

#include "base/statistics.hpp"
#include "bench/program.hpp"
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

  Judgement judge(const Breeder& breeder, const Entrant& entrant, std::span<const std::uint64_t> seeds,
                  const StopFlag& /*stop*/) override {
    batches.emplace_back();
    std::vector<TrialResult> results;
    for (const std::uint64_t seed : seeds)
      results.push_back(timed<TrialResult>({0, TrialOrder{entrant, seed}}, breeder));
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

void deal_out(const Words& words) {
  const RunReader run(words[0]);
  Experiment experiment = run.experiment();
  experiment.recipe =
      with_overrides(experiment.recipe, std::array{fmt::format("search.children={}", sampled_children)});
  Stopwatch watch;
  const Search search(experiment, watch);
  const RunStatus before = run.status();
  const double start = cpu_seconds();
  tbb::task_arena(1).execute([&] { static_cast<void>(search.advance(before, never_stop)); });
  const double sampled_serial = cpu_seconds() - start - watch.seconds_on(1, 0);

  // Each sampled job stands for several. Serial work is taken to grow with them, though some of it does not.
  const int copies = std::max(1, std::stoi(words[1]) / sampled_children);
  std::vector<double>& jobs = watch.batches.front();
  for (const double seconds : std::exchange(jobs, {})) jobs.insert(jobs.end(), copies, seconds);
  const double serial = sampled_serial * copies;
  const double total = serial + watch.seconds_on(1, 0);
  std::map<std::string, double> speed_ups;
  for (std::size_t cores = 2; cores <= jobs.size(); cores *= 2)
    speed_ups[std::to_string(cores)] = total / (serial + watch.seconds_on(cores, delay_seconds));
  const nlohmann::json found{
      {"order_bytes", mean(watch.bytes)}, {"serial_share", serial / total}, {"speed_ups", speed_ups}};
  fmt::print("{}\n", found.dump());
}

}  // namespace
}  // namespace fibra

int main(int count, char** arguments) {
  return fibra::run_bench(count, arguments, "RUN CHILDREN", fibra::deal_out);
}
