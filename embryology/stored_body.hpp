// A structure as tables of numbers: the form in which it travels in an experiment, a run and a champion.
#pragma once

#include <string>

#include "base/settings.hpp"
#include "physics/structure.hpp"

namespace fibra {

// Reads, checks and notes the keys PREFIX.joints, PREFIX.bodies, PREFIX.shapes and PREFIX.cables.
void describe_structure(Keys& keys, const std::string& prefix, Structure& structure);

[[nodiscard]] Settings store_structure(Structure structure, const std::string& prefix);
[[nodiscard]] Structure load_structure(const Settings& tables, const std::string& prefix);

}  // namespace fibra
