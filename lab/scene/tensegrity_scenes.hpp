// The settings of the scenes that have tensegrities in them.
#pragma once

#include <filesystem>

#include "world/tensegrity/paddock.hpp"

namespace fibra {

// Several champions in one world.
struct PaddockScene {
  std::filesystem::path folder;  // of the scene's file, for the paths in `creatures`
  std::uint64_t seed = 1;
  std::string creatures = "seeker, follower, follower";
  PaddockSettings paddock;

  void describe(Keys& keys);
  [[nodiscard]] std::vector<Tensegrity> grow() const;
};

// Ever smaller three-bars, dropped one after another.
struct ShrinkingScene {
  float first_span = 4;
  float last_span = 0.25F;
  int count = 9;
  float interval = 2.5F;
  float drop = 1;
  PhysicsSettings physics{.floor = Floor::Darwin};

  void describe(Keys& keys);
  [[nodiscard]] float span(int index) const;  // m
};

}  // namespace fibra
