#pragma once

#include <string>

#include "viewer/drawing/sketch.hpp"
#include "viewer/viewer.hpp"

namespace fibra::viewer {

struct Image {
  Size size;
  std::string rgb;  // three bytes a pixel, row by row from the top

  [[nodiscard]] Colour at(int x, int y) const {
    const auto* pixel = reinterpret_cast<const std::uint8_t*>(rgb.data()) + 3 * (y * size.width + x);
    return {pixel[0], pixel[1], pixel[2]};
  }
};

void write_png(const std::filesystem::path& file, const Image& image);

}  // namespace fibra::viewer
