// The subjects that are built into the program, and need only a name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "genome/bits.hpp"

namespace fibra {

// A file of examples/: a champion or a listing.
struct Example {
  std::string name;       // "walker"
  std::string file_name;  // "walker.json"
  std::string_view text;
};

[[nodiscard]] const std::vector<Example>& examples();

// A flat creature that a champion has to beat.
struct FlatSubject {
  std::string name;
  std::string experiment;
  Bits genome;
};

// `plain-slime` and `plain-physarum` have no words. `vehicle-1` to `vehicle-6` spell out those types.
[[nodiscard]] std::vector<FlatSubject> flat_subjects();

// Of both kinds above, and of the bare bodies `three-bar` and `six-bar`.
[[nodiscard]] std::vector<std::string> built_in_names();

}  // namespace fibra
