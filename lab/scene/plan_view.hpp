#pragma once

#include <string>

#include "world/species.hpp"

namespace fibra {

// A flat creature's first held-out trial from above, as an SVG that stands alone: its food, its lamps, and
// dots where its agents went. It runs that trial. A creature of another species gives an empty text.
[[nodiscard]] std::string plan_view_svg(const Creature& creature);

}  // namespace fibra
