#pragma once

#include <string>
#include <vector>

#include "lab/report/inference.hpp"
#include "lab/report/study.hpp"

namespace fibra {

// Runs under the same conditions. Each gives one value: the held-out score of its last best.
struct Group {
  std::string name;  // the values that tell it from the other groups
  std::string unit;
  std::vector<std::size_t> runs;  // in the study
  std::vector<double> values;     // by run
  Band held_out;
  double generations = 0;  // medians of what its runs were given
  double cpu_seconds = 0;
};

struct PairTest {
  std::size_t first = 0;  // groups
  std::size_t second = 0;
  RankSum rank_sum;
  double adjusted_p = 1;  // for the number of tests in the comparison
};

// Past this many groups, each is tested against the first only.
inline constexpr std::size_t most_groups_in_all_pairs = 8;

struct Comparison {
  std::vector<std::string> keys;  // whose values name the groups
  std::vector<Group> groups;
  std::vector<PairTest> tests;
  std::vector<std::string> cautions;  // why the figures may mislead
};

// Runs that have stored no generation yet are left out, with a caution.
[[nodiscard]] Comparison compare_runs(const Study& study);

// The groups, tests and cautions, as tables for a terminal.
[[nodiscard]] std::string to_text(const Comparison& comparison);

}  // namespace fibra
