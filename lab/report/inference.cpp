#include "lab/report/inference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/hash.hpp"
#include "base/statistics.hpp"

namespace fibra {
namespace {

constexpr std::size_t resamples = 2000;
constexpr std::size_t beyond_each_end = resamples / 40;

// Tied values share the mean of their ranks, so twice a rank is a whole number.
std::vector<std::size_t> doubled_ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  std::vector<std::size_t> ranks;
  for (const double value : values) {
    const auto tied = std::ranges::equal_range(sorted, value);
    ranks.push_back((tied.begin() - sorted.begin()) + (tied.end() - sorted.begin()) + 1);
  }
  return ranks;
}

// The share of all ways to take `count` of the ranks whose sum lies at least `distance` from its mean.
double exact_p(const std::vector<std::size_t>& ranks, std::size_t count, double distance) {
  const std::size_t total = ranks.size() * (ranks.size() + 1);
  std::vector<std::vector<double>> ways(count + 1, std::vector<double>(total + 1));
  ways[0][0] = 1;
  for (const std::size_t rank : ranks) {
    for (std::size_t taken = count; taken > 0; --taken) {
      for (std::size_t sum = rank; sum <= total; ++sum) ways[taken][sum] += ways[taken - 1][sum - rank];
    }
  }
  const auto middle = static_cast<double>(count * (ranks.size() + 1));
  double extreme = 0;
  double all = 0;
  for (std::size_t sum = 0; sum <= total; ++sum) {
    all += ways[count][sum];
    if (std::abs(sum - middle) >= distance) extreme += ways[count][sum];
  }
  return extreme / all;
}

// The variance is that of a sum drawn without replacement, which allows for ties.
double normal_p(const std::vector<std::size_t>& ranks, std::size_t count, double distance) {
  const auto n = static_cast<double>(ranks.size());
  double squares = 0;
  for (const std::size_t rank : ranks) squares += (rank - n - 1) * (rank - n - 1);
  const double variance = count * (n - count) / (n * (n - 1)) * squares;
  const double corrected = distance - 1;  // for continuity: half a rank, doubled
  return corrected <= 0 ? 1 : std::erfc(corrected / std::sqrt(2 * variance));
}

}  // namespace

MedianBootstrap::MedianBootstrap(std::size_t sample_size) {
  std::vector<std::size_t> ranks(sample_size);
  for (std::size_t resample = 0; resample < resamples; ++resample) {
    for (std::size_t i = 0; i < sample_size; ++i) ranks[i] = draw(sample_size, resample, i) % sample_size;
    std::ranges::sort(ranks);
    middle_ranks_.emplace_back(ranks[(sample_size - 1) / 2], ranks[sample_size / 2]);
  }
}

Band MedianBootstrap::band(std::vector<double> sample) const {
  std::ranges::sort(sample);
  std::vector<double> medians;
  medians.reserve(resamples);
  for (const auto& [below, above] : middle_ranks_)
    medians.push_back(std::midpoint(sample[below], sample[above]));
  const auto ranked = [&](std::size_t rank) {
    std::ranges::nth_element(medians, medians.begin() + rank);
    return medians[rank];
  };
  return {median(sample), ranked(beyond_each_end), ranked(resamples - 1 - beyond_each_end)};
}

RankSum rank_sum(std::span<const double> first, std::span<const double> second) {
  std::vector<double> values(first.begin(), first.end());
  values.insert(values.end(), second.begin(), second.end());
  const std::vector<std::size_t> ranks = doubled_ranks(values);
  const std::size_t count = first.size();
  const double sum = std::accumulate(ranks.begin(), ranks.begin() + count, 0.0);
  const double distance = std::abs(sum - count * (values.size() + 1));
  const double u = (sum - count * (count + 1)) / 2;
  const bool exact = values.size() <= most_exact_values;
  return {u, (exact ? exact_p : normal_p)(ranks, count, distance), u / (count * second.size()), exact};
}

std::vector<double> holm_adjusted(std::span<const double> p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t test) { return p_values[test]; });
  std::vector<double> adjusted(p_values.size());
  double floor = 0;
  for (std::size_t place = 0; place < order.size(); ++place) {
    floor = std::clamp((order.size() - place) * p_values[order[place]], floor, 1.0);
    adjusted[order[place]] = floor;
  }
  return adjusted;
}

}  // namespace fibra
