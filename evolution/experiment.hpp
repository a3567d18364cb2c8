#pragma once

#include "evolution/document.hpp"
#include "world/species.hpp"

namespace fibra {

struct Experiment {
  std::string name;
  Recipe recipe;  // its settings hold every key, those of the search too
  std::optional<std::uint64_t> seed;
};

[[nodiscard]] Experiment resolve_experiment(const Document& document);
[[nodiscard]] Experiment load_experiment(const std::string& preset_or_file, Overrides overrides = {});

// The preset that a species' bare genomes are read under. Refuses an unknown species.
[[nodiscard]] std::string preset_of_species(const std::string& name);

// Stored settings under --set. The lexicon stays, so that the genome keeps its meaning.
[[nodiscard]] Recipe with_overrides(const Recipe& recipe, Overrides overrides);

// Every key of the species and of the search.
void describe_experiment(Keys& keys);

// A commented file that load_experiment reads back as the same experiment. Without its lexicon, the file
// takes the species' own.
[[nodiscard]] std::string to_toml(const Experiment& experiment, bool with_lexicon = true);

}  // namespace fibra
