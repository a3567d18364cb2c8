// The settings of the scenes that have tensegrities in them.
#pragma once

#include "evolution/document.hpp"
#include "world/tensegrity/paddock.hpp"

namespace fibra {

struct PaddockScene {
  std::string creatures = "seeker, follower, follower";
  PaddockSettings paddock;

  void describe(Keys& keys);

  // Paths are taken from `folder`, that of the scene's file.
  [[nodiscard]] std::vector<Tensegrity> grow(const std::filesystem::path& folder) const;
};

// Reads `scene.kind`, then every key of that scene.
void describe_tensegrity_scene(Keys& keys);

}  // namespace fibra
