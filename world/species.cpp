#include "world/species.hpp"

#include <algorithm>

#include "world/flat/flat_species.hpp"
#include "world/registry.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

Registry<SpeciesKind>& registry() {
  static Registry<SpeciesKind> kinds{
      tensegrity_kind(),
      slime_kind(),
      physarum_kind(),
      vehicle_kind(),
  };
  return kinds;
}

const SpeciesKind& choose_species(Keys& keys) {
  return registry().choose(keys, "species.name", "What evolves");
}

}  // namespace

int Axis::cell_of(double coordinate) const {
  const double place = (coordinate - low) / (high - low) * cells;
  return place > 0 ? static_cast<int>(std::min<double>(place, cells - 1)) : 0;
}

void register_species(SpeciesKind kind) { registry().add(std::move(kind)); }

void describe_species(Keys& keys) { choose_species(keys).describe(keys); }

const SpeciesKind& species_kind(const Settings& settings) {
  Keys keys(settings);
  return choose_species(keys);
}

std::unique_ptr<Species> make_species(const Recipe& recipe) {
  return species_kind(recipe.settings).make(recipe);
}

}  // namespace fibra
