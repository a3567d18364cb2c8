// The built-in flat creatures that a champion has to beat.
#pragma once

#include <vector>

#include "genome/bits.hpp"

namespace fibra {

struct FlatSubject {
  std::string name;
  std::string experiment;
  Bits genome;
};

// `plain-slime` and `plain-physarum` have no words. `vehicle-1` to `vehicle-6` spell out those types.
[[nodiscard]] std::vector<FlatSubject> flat_subjects();

}  // namespace fibra
