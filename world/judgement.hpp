#pragma once

#include <span>

#include "world/species.hpp"

namespace fibra {

// Three separate sets of trials. Selection trials change each generation. The other two are the same in
// every run: record trials decide the best, and held-out trials decide nothing.
inline constexpr int fixed_trial_count = 16;
[[nodiscard]] std::vector<std::uint64_t> record_seeds();
[[nodiscard]] std::vector<std::uint64_t> held_out_seeds();
[[nodiscard]] std::vector<std::uint64_t> selection_seeds(std::uint64_t run_seed, int generation, int count);

// first, first + 1...: the trials that a user asks for. The held-out ones count from held_out_seeds()[0].
[[nodiscard]] std::vector<std::uint64_t> consecutive_seeds(std::uint64_t first, int count);

struct Judgement {
  double score = 0;  // the mean of `scores`
  std::vector<std::uint64_t> seeds;
  std::vector<double> scores;     // by seed; always finite
  Coordinates coordinates{};      // means over the trials that did not fail
  std::vector<Measure> measures;  // likewise
  Work work;
  int failed_trials = 0;
  std::string failure;  // the first one's reason
};

// Runs the trials on all threads. A trial whose score is not finite counts as failed.
[[nodiscard]] Judgement judge(const Creature& creature, std::span<const std::uint64_t> seeds,
                              const StopFlag& stop = never_stop);

// The judgement of trials that were run elsewhere, one for each seed.
[[nodiscard]] Judgement combine_trials(std::span<const std::uint64_t> seeds,
                                       std::vector<TrialResult> results);

}  // namespace fibra
