#include "world/judgement.hpp"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

#include "base/hash.hpp"
#include "base/statistics.hpp"

namespace fibra {
namespace {

// The three sets lie far apart, and far from the small seeds that users type. All fit a JSON number exactly.
constexpr std::uint64_t first_held_out_seed = 1'000'000'000;
constexpr std::uint64_t first_record_seed = 2'000'000'000;
constexpr std::uint64_t first_selection_seed = std::uint64_t{1} << 52;

template <class Read>
double mean_of(std::span<const TrialResult> results, const Read& read) {
  std::vector<double> values(results.size());
  std::ranges::transform(results, values.begin(), read);
  return mean(values);
}

}  // namespace

std::vector<std::uint64_t> consecutive_seeds(std::uint64_t first, int count) {
  std::vector<std::uint64_t> seeds(count);
  std::iota(seeds.begin(), seeds.end(), first);
  return seeds;
}

std::vector<std::uint64_t> record_seeds() { return consecutive_seeds(first_record_seed, fixed_trial_count); }

std::vector<std::uint64_t> held_out_seeds() {
  return consecutive_seeds(first_held_out_seed, fixed_trial_count);
}

std::vector<std::uint64_t> selection_seeds(std::uint64_t run_seed, int generation, int count) {
  return consecutive_seeds(first_selection_seed + (draw(run_seed, generation, 0) >> 13), count);
}

Judgement judge(const Creature& creature, std::span<const std::uint64_t> seeds, const StopFlag& stop) {
  std::vector<TrialResult> results(seeds.size());
  tbb::parallel_for(std::size_t{0}, seeds.size(), [&](std::size_t i) {
    stop.check();
    results[i] = creature.trial(seeds[i], stop);
  });
  // When one of several judgements in a parallel loop stops, oneTBB cuts the others' loops short in silence.
  stop.check();
  return combine_trials(seeds, std::move(results));
}

Judgement combine_trials(std::span<const std::uint64_t> seeds, std::vector<TrialResult> results) {
  Judgement judgement{.seeds = {seeds.begin(), seeds.end()}};
  for (TrialResult& result : results) {
    if (result.failure.empty() && !std::isfinite(result.score)) result.failure = "its score is not finite";
    if (!result.failure.empty() && judgement.failed_trials++ == 0) judgement.failure = result.failure;
    judgement.scores.push_back(result.failure.empty() ? result.score : 0);
    judgement.work += result.work;
  }
  judgement.score = mean(judgement.scores);

  std::erase_if(results, [](const TrialResult& result) { return !result.failure.empty(); });
  if (results.empty()) return judgement;
  for (std::size_t axis = 0; axis < judgement.coordinates.size(); ++axis) {
    judgement.coordinates[axis] =
        mean_of(results, [&](const TrialResult& result) { return result.coordinates[axis]; });
  }
  judgement.measures = results.front().measures;
  for (std::size_t i = 0; i < judgement.measures.size(); ++i) {
    judgement.measures[i].value =
        mean_of(results, [&](const TrialResult& result) { return result.measures.at(i).value; });
  }
  return judgement;
}

}  // namespace fibra
