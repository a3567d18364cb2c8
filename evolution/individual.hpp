#pragma once

#include <cstdint>

#include "world/species.hpp"

namespace fibra {

// Ids count up from 1 through a run.
using Id = std::int64_t;
inline constexpr Id nobody = 0;

struct Individual {
  Id id = nobody;
  Id parent = nobody;  // nobody for a founder
  Id mate = nobody;    // the second parent of a crossover; its line is not kept
  int generation = 0;  // of its birth
  int founded = 0;     // the generation in which its oldest line began
  Bits genome;
  int bars = 0;
  Coordinates coordinates{};
  double score = 0;  // the mean over all its selection trials
  int trials = 0;    // how many those are
  int judged = 0;    // the generation of the latest

  bool operator==(const Individual&) const = default;
};

}  // namespace fibra
