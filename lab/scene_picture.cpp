#include "lab/scene_picture.hpp"

#ifdef FIBRA_STB
#include <stb_image.h>
#endif

#include <numbers>

#include "base/files.hpp"

namespace fibra {
namespace {

Mask stretched(const Mask& mask, int width, int height) {
  Mask field(width, height);
  const auto source = [](int at, int from, int to) { return (2 * at + 1) * from / (2 * to); };
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      field.at(column, row) =
          mask.at(source(column, mask.width, width), source(row, mask.height, height)) ? 1 : 0;
    }
  }
  return field;
}

}  // namespace

ScenePicture::ScenePicture(const std::filesystem::path& path) {
#ifndef FIBRA_STB
  refuse("{}: this Fibra was built without stb, which reads pictures; install libstb-dev and build again",
         path.string());
#else
  constexpr int middle_grey = 128;
  constexpr int green_lead = 48;  // over both red and blue
  const std::string file = read_file(path);
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto size = static_cast<int>(file.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(bytes, size, &width, &height, &channels) != 0 &&
      std::max(width, height) > max_field_side) {
    refuse("{}: a picture may be {} pixels a side at most, and this is {} by {}", path.string(),
           max_field_side, width, height);
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, size, &width, &height, &channels, 4), stbi_image_free);
  if (!pixels || width <= 0 || height <= 0)
    refuse("{}: cannot read this picture; save it as a PNG, JPEG or binary PGM file", path.string());

  dark_ = green_ = Mask(width, height);
  const stbi_uc* pixel = pixels.get();
  for (int row = height - 1; row >= 0; --row) {
    for (int column = 0; column < width; ++column, pixel += 4) {
      const auto [red, green, blue, alpha] = std::tuple(pixel[0], pixel[1], pixel[2], pixel[3]);
      if (alpha < middle_grey) continue;
      if (green > std::max(red, blue) + green_lead) {
        green_.at(column, row) = 1;
      } else if (red + green + blue < 3 * middle_grey) {
        dark_.at(column, row) = 1;
      }
    }
  }
#endif
}

Rows ScenePicture::walls(int field_width, int field_height) const {
  return stretched(dark_, field_width, field_height).rectangles();
}

Rows ScenePicture::food(int field_width, int field_height) const {
  Rows sites;
  for (const std::vector<int>& patch : stretched(green_, field_width, field_height).patches(true)) {
    const auto area = static_cast<double>(patch.size());
    double x = 0;
    double y = 0;
    for (const int cell : patch) {
      const auto [row, column] = std::div(cell, field_width);
      x += column + 0.5;
      y += row + 0.5;
    }
    sites.push_back({x / area, y / area, std::sqrt(area / std::numbers::pi)});
  }
  return sites;
}

}  // namespace fibra
