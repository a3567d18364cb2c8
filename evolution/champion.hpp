#pragma once

#include <filesystem>
#include <string>

#include "evolution/individual.hpp"
#include "world/judgement.hpp"

namespace fibra {

inline constexpr int champion_format = 1;

struct TrialScores {
  double mean = 0;
  std::vector<std::uint64_t> seeds;
  std::vector<double> scores;
};

// One file that stands alone: it regrows, repeats its scores, and plays even under other physics.
struct Champion {
  std::string physics;  // physics_build() where it was judged
  Id id = nobody;       // in its run
  int generation = 0;
  Bits genome;
  Recipe recipe;
  std::string unit;
  TrialScores record;
  TrialScores held_out;
  StoredForm form;  // with a recording of the first held-out trial
};

[[nodiscard]] std::string champion_to_json(const Champion& champion);

// Refuses a newer format, and names a damaged file as damaged.
[[nodiscard]] Champion champion_from_json(const std::string& json, const std::string& source);

}  // namespace fibra
