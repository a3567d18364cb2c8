#pragma once

#include <filesystem>

#include "world/flat/mask.hpp"

namespace fibra {

// A picture of a maze or a surface, stretched over a field of any size. What is transparent is open ground.
class ScenePicture {
 public:
  explicit ScenePicture(const std::filesystem::path& path);

  [[nodiscard]] int width() const { return dark_.width; }
  [[nodiscard]] int height() const { return dark_.height; }

  // The dark parts, as rows of `world.walls`.
  [[nodiscard]] Rows walls(int field_width, int field_height) const;

  // Each green patch as a disc of the same area, as rows of `food.sites`.
  [[nodiscard]] Rows food(int field_width, int field_height) const;

 private:
  Mask dark_{0, 0};
  Mask green_{0, 0};
};

}  // namespace fibra
