#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "evolution/champion.hpp"
#include "evolution/document.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {

// A genome with all that is needed to grow and judge it, wherever it came from.
struct Subject {
  std::string name;  // as the user gave it, cut short
  Bits genome;
  Recipe recipe;                     // with --set applied
  std::optional<Champion> champion;  // as stored, if it is one
  std::filesystem::path run;         // empty unless it was named by its run
  Id id = nobody;                    // in that run
  std::filesystem::path file;        // empty unless it was read from one
  std::vector<std::string> notices;  // on parts of its file that had no effect

  // It is a champion and --set changed nothing, so its stored scores should repeat.
  [[nodiscard]] bool as_stored() const { return champion && champion->recipe.settings == recipe.settings; }
};

// Takes a champion file, a run folder (its best), RUN:ID, a bit string, a text file of bits, a listing,
// an NTRTsim model, `three-bar` or `six-bar`. Bits come with no settings, and take those of the experiment
// `for_bits`.
[[nodiscard]] Subject find_subject(const std::string& name, Overrides overrides = {},
                                   const std::string& for_bits = "walk");

// Refuses a subject of another species.
[[nodiscard]] Tensegrity grow_tensegrity(const Subject& subject);

}  // namespace fibra
