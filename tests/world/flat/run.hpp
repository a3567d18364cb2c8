#pragma once

namespace fibra {

template <class World>
World& run(World& world, int steps) {
  for (int step = 0; step < steps; ++step) world.step();
  return world;
}

}  // namespace fibra
