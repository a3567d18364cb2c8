// What each word is worth, found by taking it out.
#pragma once

#include <vector>

#include "lab/inspector/estimate.hpp"
#include "lab/inspector/reading.hpp"
#include "lab/progress.hpp"

namespace fibra {

// Each acting word costs a growth and 16 trials, and each growth reads every word.
inline constexpr std::size_t max_tested_words = 4096;

struct WordWorth {
  double score_without = 0;
  Estimate worth;  // what the score loses without it; exactly 0 for a word that does not act
};

struct Knockout {
  Judgement whole;  // on the held-out trials, as are the others
  std::vector<WordWorth> words;
};

[[nodiscard]] Knockout knock_out(const Recipe& recipe, const Reading& reading, const Progress& progress = {});

// The share of its score that a genome may lose in all, on the trials that decide what it needs.
inline constexpr double minimise_tolerance = 0.02;

// Drops words until none can go. It decides on trials of its own, so that the held-out ones stay a fair test.
[[nodiscard]] Bits minimise(const Recipe& recipe, const Reading& reading, const Progress& progress = {});

}  // namespace fibra
