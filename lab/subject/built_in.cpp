#include "lab/subject/built_in.hpp"

#include <filesystem>

#include "base/embedded.hpp"
#include "world/flat/vehicles/vehicle_types.hpp"

namespace fibra {

std::span<const EmbeddedFile> example_files();

const std::vector<Example>& examples() {
  static const std::vector<Example> all = [] {
    std::vector<Example> list;
    for (const EmbeddedFile& file : example_files()) {
      list.push_back({std::filesystem::path(file.name).stem().string(), std::string(file.name), file.bytes});
    }
    return list;
  }();
  return all;
}

std::vector<FlatSubject> flat_subjects() {
  std::vector<FlatSubject> subjects{{"plain-slime", "evolve-slime"}, {"plain-physarum", "evolve-physarum"}};
  for (int type = 1; type <= wired_types; ++type) {
    subjects.push_back({fmt::format("vehicle-{}", type), "evolve-vehicle",
                        spell_vehicle(wire_vehicle(static_cast<VehicleType>(type)))});
  }
  return subjects;
}

std::vector<std::string> built_in_names() {
  std::vector<std::string> names{"three-bar", "six-bar"};
  for (const Example& example : examples()) names.push_back(example.name);
  for (const FlatSubject& flat : flat_subjects()) names.push_back(flat.name);
  return names;
}

}  // namespace fibra
