#pragma once

#include <vector>

#include "physics/terrain.hpp"

namespace fibra {

// What differs between two trials of one structure. Everything starts at rest.
struct Start {
  std::vector<Point> pose;  // each joint's place; the bodies must keep their shapes
  Terrain<float> terrain;
  float friction_factor = 1;
  float stiffness_factor = 1;
};

}  // namespace fibra
