#pragma once

#include "base/settings.hpp"

namespace fibra {

enum class Method { Elites, Tournament, Age, Random };

struct SearchSettings {
  Method method = Method::Elites;
  int contenders = 6;
  int population = 24;
  int era = 32;
  float young_share = 0.67F;
  float laggard_share = 0.15F;
  int children = 12;
  int trials = 3;
  int rejudged = 2;
  int challengers = 2;
  float crossover = 0.05F;
  int max_bits = 16384;

  void describe(Keys& keys);
};

}  // namespace fibra
