// All the settings of one flat world.
#pragma once

#include <memory>
#include <variant>

#include "world/flat/mould/mould_scene.hpp"
#include "world/flat/vehicles/vehicle_scene.hpp"
#include "world/flat/walker_world.hpp"

namespace fibra {

// The values of `scene.kind`.
inline const std::vector<std::string> flat_kinds{"slime", "physarum", "vehicles", "walkers"};

using Rgb = std::array<std::uint8_t, 3>;

// How a scene is drawn. None of it changes what happens.
struct Look {
  Rgb background{12, 14, 20};
  Rgb trail{255, 214, 74};
  bool tracks = false;
  bool thread = false;
  bool show_surface = true;
  bool trace = true;
  float brush = 12;  // cells
  int follow = -1;   // an id
};

struct FlatScene {
  std::variant<MouldScene, VehicleScene, WalkerScene> world;
  int steps = 1200;
  Look look;

  // Reads `scene.kind`, and then the keys of that kind.
  void describe(Keys& keys);
  [[nodiscard]] const std::string& kind() const;
};

[[nodiscard]] std::unique_ptr<FlatWorld> make_world(const FlatScene& scene, std::uint64_t seed);

}  // namespace fibra
