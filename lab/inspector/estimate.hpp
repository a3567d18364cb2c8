#pragma once

#include <span>
#include <string>

#include "world/judgement.hpp"

namespace fibra {

// A mean over trials, with its standard error.
struct Estimate {
  double mean = 0;
  double error = 0;
};

[[nodiscard]] Estimate estimate(std::span<const double> values);

// How much higher `after` scores, trial by trial. Both must be of the same seeds.
[[nodiscard]] Estimate gain(const Judgement& before, const Judgement& after);

// "0.310 ± 0.040"
[[nodiscard]] std::string to_text(const Estimate& estimate);

}  // namespace fibra
