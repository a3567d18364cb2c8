#include "lab/inspector/estimate.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/statistics.hpp"

namespace fibra {

Estimate estimate(std::span<const double> values) { return {mean(values), standard_error(values)}; }

Estimate gain(const Judgement& before, const Judgement& after) {
  std::vector<double> gains(before.scores.size());
  std::ranges::transform(after.scores, before.scores, gains.begin(), std::minus());
  return estimate(gains);
}

std::string to_text(const Estimate& estimate) {
  return fmt::format("{:.3f} ± {:.3f}", estimate.mean, estimate.error);
}

}  // namespace fibra
