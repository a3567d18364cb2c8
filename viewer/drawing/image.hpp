#pragma once

#include <string>

#include "viewer/viewer.hpp"

namespace fibra::viewer {

struct Image {
  Size size;
  std::string rgb;  // three bytes a pixel, row by row from the top
};

void write_png(const std::filesystem::path& file, const Image& image);

}  // namespace fibra::viewer
