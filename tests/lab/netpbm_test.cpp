#include "lab/scene/netpbm.hpp"

#include "tests/support/support.hpp"

namespace fibra {
namespace {

using namespace std::string_view_literals;

TEST(Netpbm, EveryDepthAndFormGivesTheSameGreys) {
  for (const std::string_view file :
       {"P5 3 1 255\n\0\x55\xFF"sv, "P5\n# a note\n3 1\n3\n\0\1\3"sv, "P5 3 1 768 \0\0\1\0\3\0"sv,
        "P2\r\n3 1\r\n9\r\n0 3\r\n9\r\n"sv, "P3 3 1 3 0 0 0 1 1 1 3 3 3"sv}) {
    const Pixels pixels = read_netpbm(file);
    EXPECT_EQ(std::pair(pixels.width, pixels.height), std::pair(3, 1));
    EXPECT_EQ(pixels.rgba, (decltype(pixels.rgba){{0, 0, 0, 255}, {85, 85, 85, 255}, {255, 255, 255, 255}}));
  }
}

TEST(Netpbm, ADamagedFileGivesNothing) {
  for (const char* file :
       {"", "P5", "P6 1 1 255 ab", "P5 2 2 255 abc", "P5 1 1 65535 a", "P5 1 1 0 a", "P2 1 1 9 10",
        "P2 2 1 9 1", "P2 -1 -1 9 1", "P5 99999999999 1 255 a", "P5 2000000000 2000000000 255 a"}) {
    EXPECT_TRUE(read_netpbm(file).rgba.empty()) << file;
  }
}

}  // namespace
}  // namespace fibra
