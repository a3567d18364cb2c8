// A species whose every figure can be worked out by hand. Its score is the sum of its `add` words, times a
// factor within toy.luck of 1 that the trial's seed sets. An `add` right after a `mute` adds nothing, and
// `spoil` divides the sum by zero.
#pragma once

#include <string>
#include <vector>

#include "evolution/experiment.hpp"

namespace fibra {

[[nodiscard]] Document toy_document();
[[nodiscard]] Experiment toy_experiment(const std::vector<std::string>& overrides = {});  // with seed 1

// The settings of a listing of this species, with the line that ends them.
inline const std::string toy_heading = "species.name = \"toy\"\n---\n";

inline constexpr float usual_luck = 0.1F;
[[nodiscard]] double toy_factor(std::uint64_t trial_seed, float luck = usual_luck);

// An `add` for each amount, spelt more exactly than variation ever does.
[[nodiscard]] Bits toy_sum(const std::vector<double>& amounts);
inline const std::string spoil_word = "0110110111";

}  // namespace fibra
