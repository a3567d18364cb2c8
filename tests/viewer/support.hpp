#pragma once

#include <stb_image.h>

#include <sstream>

#include "base/files.hpp"
#include "tests/support/support.hpp"
#include "viewer/drawing/image.hpp"
#include "viewer/drawing/sketch.hpp"

namespace fibra::viewer {

// Twenty evolved genomes, from the smallest body to the largest.
inline std::vector<std::string> walkers() {
  std::istringstream lines(read_text(source_path("tests/viewer/walkers.txt")));
  return {std::istream_iterator<std::string>(lines), {}};
}

// A small, quick run of short trials.
inline std::vector<std::string> evolve_briefly(const std::string& run, int generations) {
  return {"evolve",
          "--out",
          run,
          "--seed",
          "5",
          "--threads",
          "1",
          "--generations",
          std::to_string(generations),
          "--set",
          "screen.enabled=false",
          "--set",
          "search.children=6",
          "--set",
          "body.max_bars=12",
          "--set",
          "task.warmup=0.5",
          "--set",
          "task.duration=1.5"};
}

inline Image read_image(const std::string& file) {
  Image image;
  stbi_uc* pixels = stbi_load(file.c_str(), &image.size.width, &image.size.height, nullptr, 3);
  if (pixels == nullptr) throw std::runtime_error("no picture in " + file);
  image.rgb.assign(reinterpret_cast<char*>(pixels), 3 * image.size.width * image.size.height);
  stbi_image_free(pixels);
  return image;
}

inline Colour colour_at(const Image& image, int x, int y) {
  const auto* pixel =
      reinterpret_cast<const std::uint8_t*>(image.rgb.data()) + 3 * (y * image.size.width + x);
  return {pixel[0], pixel[1], pixel[2]};
}

inline bool is_red(Colour pixel) {
  return pixel.red > 120 && pixel.red > 2 * pixel.green && pixel.red > 2 * pixel.blue;
}
inline bool is_blue(Colour pixel) {
  return pixel.blue > 140 && pixel.blue > 2 * pixel.red && pixel.blue > pixel.green + 50;
}
inline bool is_yellow(Colour pixel) {
  return pixel.green > 130 && pixel.red > pixel.green && pixel.green > 2 * pixel.blue;
}

// From the top row down.
inline std::vector<Pixel> pixels_where(const Image& image, bool (*wanted)(Colour)) {
  std::vector<Pixel> found;
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      if (wanted(colour_at(image, x, y))) found.push_back({static_cast<float>(x), static_cast<float>(y)});
    }
  }
  return found;
}

}  // namespace fibra::viewer
