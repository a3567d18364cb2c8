#pragma once

#include "base/settings.hpp"
#include "physics/structure.hpp"

namespace fibra {

// The settings that make a structure the frozen egg, on NTRTsim's ground, with muscles that suit its scale.
[[nodiscard]] Settings settings_for_model(const Structure& structure);

}  // namespace fibra
