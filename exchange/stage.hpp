// The trial that an export shows, and the floor under it.
#pragma once

#include <memory>
#include <vector>

#include "world/tensegrity/tensegrity.hpp"
#include "world/tensegrity/trial.hpp"

namespace fibra {

// The first held-out trial, which videos and recordings show too. It has not begun.
[[nodiscard]] std::unique_ptr<Trial> shown_trial(const Tensegrity& creature);

// A square of the floor around the origin. A flat one has only its corners.
struct FloorGrid {
  FloorGrid(const Terrain<float>& terrain, float reach);

  int side;                   // points along each edge
  std::vector<Point> points;  // in rows along X, from the least Y
  std::vector<Point> normals;
};

}  // namespace fibra
