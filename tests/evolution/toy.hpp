#pragma once

#include <string>
#include <vector>

#include "evolution/experiment.hpp"

namespace fibra {

// A species with no bars: it scores its number of ones, times a factor within toy.luck of 1 that each genome
// draws anew in each trial. A genome that starts with 000 scores NaN, and one that starts with 001 infinity.
[[nodiscard]] Experiment toy_experiment(const std::vector<std::string>& overrides = {});

// A toy with this many bits is not dependable.
inline constexpr std::size_t fragile_size = 99;

[[nodiscard]] double ones_in(const Bits& genome);

}  // namespace fibra
