#pragma once

#include <optional>
#include <string>

#include "physics/structure.hpp"

namespace fibra {

// Relaxes a grown body, weightless and without contact, so that no stored energy launches it in a trial.
// Cables that end up slack are cut shorter. Returns why the body is unsound, if it is.
[[nodiscard]] std::optional<std::string> settle(Structure& bars);

}  // namespace fibra
