#include "lab/scene/scene_picture.hpp"

#ifdef FIBRA_STB
#include <stb_image.h>
#endif

#include <cstring>
#include <numbers>

#include "base/files.hpp"
#include "lab/scene/netpbm.hpp"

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

void check_sides(int width, int height, const std::filesystem::path& path) {
  if (std::max(width, height) <= max_field_side) return;
  refuse("{}: a picture may be {} pixels a side at most, and this is {} by {}", path.string(), max_field_side,
         width, height);
}

Pixels read_png_or_jpeg([[maybe_unused]] std::string_view file, const std::filesystem::path& path) {
#ifndef FIBRA_STB
  refuse(
      "{}: this Fibra was built without stb, which reads PNG and JPEG; save it as PGM, or install libstb-dev "
      "and build again",
      path.string());
#else
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const auto size = static_cast<int>(file.size());
  Pixels pixels;
  int channels = 0;
  if (stbi_info_from_memory(bytes, size, &pixels.width, &pixels.height, &channels) == 0) return {};
  check_sides(pixels.width, pixels.height, path);
  const std::unique_ptr<stbi_uc, void (*)(void*)> loaded(
      stbi_load_from_memory(bytes, size, &pixels.width, &pixels.height, &channels, 4), stbi_image_free);
  if (!loaded) return {};
  pixels.rgba.resize(static_cast<std::size_t>(pixels.width) * pixels.height);
  std::memcpy(pixels.rgba.data(), loaded.get(), 4 * pixels.rgba.size());
  return pixels;
#endif
}

Pixels read_pixels(const std::filesystem::path& path) {
  const std::string file = read_file(path);
  const bool for_stb = file.starts_with("\x89PNG") || file.starts_with("\xFF\xD8");
  Pixels pixels = for_stb ? read_png_or_jpeg(file, path) : read_netpbm(file);
  check_sides(pixels.width, pixels.height, path);
  if (pixels.rgba.empty())
    refuse("{}: cannot read this picture; save it as a PNG, JPEG or PGM file", path.string());
  return pixels;
}

}  // namespace

ScenePicture::ScenePicture(const std::filesystem::path& path) {
  constexpr int middle_grey = 128;
  constexpr int green_lead = 48;  // over both red and blue
  const Pixels pixels = read_pixels(path);
  dark_ = green_ = Mask(pixels.width, pixels.height);
  auto pixel = pixels.rgba.begin();
  for (int row = pixels.height - 1; row >= 0; --row) {
    for (int column = 0; column < pixels.width; ++column) {
      const auto [red, green, blue, alpha] = *pixel++;
      if (alpha < middle_grey) continue;
      if (green > std::max(red, blue) + green_lead) {
        green_.at(column, row) = 1;
      } else if (red + green + blue < 3 * middle_grey) {
        dark_.at(column, row) = 1;
      }
    }
  }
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
