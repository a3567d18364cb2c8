#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "evolution/document.hpp"
#include "lab/inspector/flip_study.hpp"

namespace fibra {

// The genomes to count, and the few whose bits are flipped.
struct Population {
  std::string name;
  Recipe recipe;
  std::vector<Bits> genomes;
  std::vector<Bits> sample;
};

// One genome of the greatest length to count, and the species' founders to flip.
[[nodiscard]] Population random_population(const Recipe& recipe, std::uint64_t seed);

// All its survivors to count, and the best of them to flip.
[[nodiscard]] Population run_population(const std::filesystem::path& run, Overrides overrides);

// Shares of all words: in random bits by theory, and as counted.
struct Frequency {
  double expected = 0;
  double observed = 0;
  std::size_t count = 0;
};

inline constexpr int longest_counted_word = 24;

struct Census {
  std::string name;
  std::string unit;
  std::size_t words = 0;
  std::vector<Frequency> lengths;  // from 0 to longest_counted_word
  Frequency longer;
  std::vector<std::pair<std::string, Frequency>> verbs;  // in the lexicon's order, then "silent"
  std::size_t flips = 0;
  std::vector<FlipEffects> codes;
};

[[nodiscard]] Census take_census(const Population& population, std::size_t flips, std::uint64_t seed,
                                 const Progress& progress = {});

}  // namespace fibra
