#include "exchange/stage.hpp"

#include "world/judgement.hpp"

namespace fibra {

std::unique_ptr<Trial> shown_trial(const Tensegrity& creature) {
  return std::make_unique<Trial>(creature.body().structure, creature.brain(), creature.rules(),
                                 held_out_seeds().front());
}

FloorGrid::FloorGrid(const Terrain<float>& terrain, float reach) : side(is_flat(terrain) ? 2 : 201) {
  const auto coordinate = [&](int i) {
    return reach * (2 * static_cast<float>(i) / static_cast<float>(side - 1) - 1);
  };
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Ground<float> ground = ground_at(terrain, coordinate(column), coordinate(row));
      points.push_back({coordinate(column), coordinate(row), ground.height});
      normals.push_back(ground.normal);
    }
  }
}

}  // namespace fibra
