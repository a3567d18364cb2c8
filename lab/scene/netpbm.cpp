#include "lab/scene/netpbm.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace fibra {
namespace {

constexpr int deepest_white = 65535;

// Takes a number off the text, with the white space and comments before it. Negative if there is none.
int take_decimal(std::string_view& text) {
  while (!text.empty() && (text[0] == '#' || std::isspace(static_cast<unsigned char>(text[0]))))
    text.remove_prefix(text[0] == '#' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
  int number = -1;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
  return number;
}

// The highest byte comes first. Negative if there are too few.
int take_binary(std::string_view& bytes, std::size_t count) {
  if (bytes.size() < count) return -1;
  int number = 0;
  for (const unsigned char byte : bytes.substr(0, count)) number = 256 * number + byte;
  bytes.remove_prefix(count);
  return number;
}

}  // namespace

Pixels read_netpbm(std::string_view file) {
  const std::string_view form = file.substr(0, 2);
  const bool plain = form == "P2" || form == "P3";
  const bool grey = form == "P2" || form == "P5";
  if (!plain && form != "P5" && form != "P6") return {};
  file.remove_prefix(form.size());
  Pixels pixels{take_decimal(file), take_decimal(file)};
  const int white = take_decimal(file);
  if (std::min({pixels.width, pixels.height, white}) < 1 || white > deepest_white || file.empty()) return {};
  if (!plain) file.remove_prefix(1);  // the one space before the pixels
  while (pixels.rgba.size() < static_cast<std::size_t>(pixels.width) * pixels.height) {
    std::array<std::uint8_t, 4>& pixel = pixels.rgba.emplace_back();
    pixel[3] = 255;
    for (int channel = 0, level = 0; channel < 3; ++channel) {
      if (channel == 0 || !grey) level = plain ? take_decimal(file) : take_binary(file, white > 255 ? 2 : 1);
      if (level < 0 || level > white) return {pixels.width, pixels.height};
      pixel[channel] = static_cast<std::uint8_t>((255 * level + white / 2) / white);
    }
  }
  return pixels;
}

}  // namespace fibra
