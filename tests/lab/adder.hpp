#pragma once

#include <string>

#include "evolution/experiment.hpp"

namespace fibra {

// A species whose every figure can be worked out by hand. Its score is the sum of its `add` words, times a
// factor near 1 that the trial's seed sets. An `add` right after a `mute` adds nothing.
[[nodiscard]] Document adder_document();
[[nodiscard]] double adder_factor(std::uint64_t trial_seed);

// The settings of a listing of this species, with the line that ends them.
inline const std::string adder_heading = "species.name = \"adder\"\n---\n";

}  // namespace fibra
