#pragma once

#include <map>
#include <string>

#include "world/species.hpp"

namespace fibra {

// All that sets one run apart from another, but its seed, as short texts by key.
using Conditions = std::map<std::string, std::string>;

// A table appears as a digest, and so does an experiment's own lexicon, under the key "lexicon".
[[nodiscard]] Conditions conditions_of(const Recipe& recipe);

[[nodiscard]] bool has_own_lexicon(const Recipe& recipe);

}  // namespace fibra
