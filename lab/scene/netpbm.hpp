#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace fibra {

struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::array<std::uint8_t, 4>> rgba;  // the top row first; empty if the file is damaged
};

// A PGM or PPM file, plain or binary, of any depth. stb overruns its memory on a 16-bit one, takes a cut-off
// one as whole, and ignores the value of white.
[[nodiscard]] Pixels read_netpbm(std::string_view file);

}  // namespace fibra
