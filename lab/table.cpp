#include "lab/table.hpp"

#include <algorithm>

namespace fibra {
namespace {

// A longer cell pushes its own row aside, and leaves the others as they are.
constexpr std::size_t widest_column = 44;

std::size_t shown_width(std::string_view cell) {
  std::size_t width = 0;
  bool in_colour_code = false;
  for (const char byte : cell) {
    const bool continues_letter = (byte & 0xC0) == 0x80;
    if (byte == '\x1b') in_colour_code = true;
    if (!in_colour_code && !continues_letter) ++width;
    if (byte == 'm') in_colour_code = false;
  }
  return width;
}

}  // namespace

std::string Table::text() const {
  std::vector<std::size_t> widths(alignment_.size());
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::clamp(shown_width(row[i]), widths[i], widest_column);
    }
  }
  std::string text;
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], shown_width(row[i])), ' ');
      line += (alignment_[i] == '>' ? padding + row[i] : row[i] + padding) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

}  // namespace fibra
