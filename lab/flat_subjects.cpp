#include "lab/flat_subjects.hpp"

#include "world/flat/vehicles/vehicle_types.hpp"

namespace fibra {

std::vector<FlatSubject> flat_subjects() {
  std::vector<FlatSubject> subjects{{"plain-slime", "evolve-slime"}, {"plain-physarum", "evolve-physarum"}};
  for (int type = 1; type <= wired_types; ++type) {
    subjects.push_back({fmt::format("vehicle-{}", type), "evolve-vehicle",
                        spell_vehicle(wire_vehicle(static_cast<VehicleType>(type)))});
  }
  return subjects;
}

}  // namespace fibra
