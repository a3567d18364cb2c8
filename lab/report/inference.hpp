// Statistics for comparing runs. None of them assumes that scores are normally distributed.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace fibra {

struct Band {
  double median = 0;
  double low = 0;
  double high = 0;
};

// The 95% percentile bootstrap interval of the median, for samples of one size. Which ranks a resample's
// median falls between does not depend on the values, so the resamples are drawn once for a whole curve.
class MedianBootstrap {
 public:
  explicit MedianBootstrap(std::size_t sample_size);
  [[nodiscard]] Band band(std::vector<double> sample) const;

 private:
  std::vector<std::pair<std::size_t, std::size_t>> middle_ranks_;
};

// Wilcoxon's rank-sum test, which is also Mann and Whitney's.
struct RankSum {
  double u = 0;        // pairs in which the first sample is higher, a tie counting half
  double p = 1;        // two-sided
  double a = 0.5;      // Vargha and Delaney's effect size: u as a share of all pairs
  bool exact = false;  // p counts every split of the values; otherwise it is the normal approximation
};

inline constexpr std::size_t most_exact_values = 60;

// Neither sample may be empty.
[[nodiscard]] RankSum rank_sum(std::span<const double> first, std::span<const double> second);

// Holm's step-down adjustment for a family of tests, in the order given.
[[nodiscard]] std::vector<double> holm_adjusted(std::span<const double> p_values);

}  // namespace fibra
