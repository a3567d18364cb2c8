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

// Stored settings under --set. The lexicon stays, so that the genome keeps its meaning.
[[nodiscard]] Recipe with_overrides(const Recipe& recipe, Overrides overrides);

// A commented file that load_experiment reads back as the same experiment.
[[nodiscard]] std::string to_toml(const Experiment& experiment);

}  // namespace fibra
