#pragma once

#include "physics/structure.hpp"

namespace fibra {

// Turns a grown body onto its most stable face, the one that leaves its centre of mass lowest. That centre
// ends up above the origin, and the lowest bars just touch z = 0.
void lay_down(Structure& bars);

}  // namespace fibra
