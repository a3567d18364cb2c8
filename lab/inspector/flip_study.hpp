// Measures the claim behind the genome's code: that one flipped bit does little harm.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lab/inspector/estimate.hpp"
#include "lab/progress.hpp"

namespace fibra {

// What one flipped bit does under one code, over many flips.
struct FlipEffects {
  std::string code;
  Estimate words;  // with a verb, that say something else, or came or went
  int most_words = 0;
  Estimate parts;
  double harmless = 0;  // the share of flips that change no part
  double score = 0;     // before the flip
  Estimate cost;        // of score
};

// For the delimiter code, then for a TreeCode that spells the same words. Each flip takes the next genome,
// a random bit of it and a trial of its own, so that the flips are independent samples.
[[nodiscard]] std::vector<FlipEffects> study_flips(const Recipe& recipe, std::span<const Bits> genomes,
                                                   std::size_t flips, std::uint64_t seed,
                                                   const Progress& progress = {});

}  // namespace fibra
