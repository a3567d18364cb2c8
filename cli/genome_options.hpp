// What the inspector's commands share.
#pragma once

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "evolution/experiment.hpp"

namespace fibra {

inline const Option species_option{"--species", "NAME",
                                   "Read bare bits as this species (default tensegrity)"};
inline const Option experiment_option{"--experiment", "EXPERIMENT",
                                      "Read bare bits under this preset or file, and its lexicon",
                                      Option::Count::Optional, Option::Names::Experiment};

// The experiment for a genome that brings no settings of its own.
[[nodiscard]] inline std::string experiment_for_bits(const Arguments& arguments) {
  if (!arguments.has("--species")) return arguments.text("--experiment", "walk");
  if (arguments.has("--experiment")) refuse("--experiment already names its species; drop --species");
  return preset_of_species(arguments.text("--species"));
}

}  // namespace fibra
