#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "world/flat/flat_world.hpp"

namespace fibra {

// The eight neighbours of a cell, anticlockwise from the east; the odd ones are diagonal.
inline constexpr std::array<std::array<int, 2>, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

// Cell (column, row) covers x from column to column + 1, and y likewise.
struct Disc {
  double x = 0;
  double y = 0;
  double radius = 0;

  [[nodiscard]] static Disc from_row(const std::vector<double>& row) { return {row[0], row[1], row[2]}; }
  [[nodiscard]] bool holds(double at_x, double at_y) const {
    return (at_x - x) * (at_x - x) + (at_y - y) * (at_y - y) < radius * radius;
  }
};

// Visits each cell of the field whose middle is in the disc, and always the one under its centre.
template <class Visit>
void for_cells_in(const Disc& disc, int width, int height, const Visit& visit) {
  const auto cell = [](double at, int side) {
    return static_cast<int>(std::floor(std::clamp(at, -1.0, 1.0 * side)));
  };
  const int last_row = std::min(cell(disc.y + disc.radius, height), height - 1);
  const int last_column = std::min(cell(disc.x + disc.radius, width), width - 1);
  for (int row = std::max(cell(disc.y - disc.radius, height), 0); row <= last_row; ++row) {
    for (int column = std::max(cell(disc.x - disc.radius, width), 0); column <= last_column; ++column) {
      const bool central = column == cell(disc.x, width) && row == cell(disc.y, height);
      if (central || disc.holds(column + 0.5, row + 0.5)) visit(column, row);
    }
  }
}

// A yes or a no for each cell: walls, a surface, tubes.
struct Mask {
  Mask(int columns, int rows)
      : width(columns), height(rows), cells(static_cast<std::size_t>(columns) * rows) {}

  [[nodiscard]] std::uint8_t& at(int column, int row) { return cells[row * width + column]; }
  [[nodiscard]] bool at(int column, int row) const { return cells[row * width + column] != 0; }
  [[nodiscard]] int count() const { return static_cast<int>(std::ranges::count(cells, 1)); }

  void paint(const Disc& disc, bool value);

  // Each row is [left, bottom, right, top]. Rectangles may overlap, and reach beyond the field.
  void add_rectangles(const Rows& rectangles);
  [[nodiscard]] Rows rectangles() const;

  // The cells that hold `value`, as groups that touch along a side.
  [[nodiscard]] std::vector<std::vector<int>> patches(bool value) const;

  bool operator==(const Mask&) const = default;

  int width;
  int height;
  std::vector<std::uint8_t> cells;  // 0 or 1, the lowest row first
};

// `world.walls`, whose rectangles are a slime's walls and a walker's surface.
void describe_walls(Keys& keys, Rows& walls, std::string_view meaning);

}  // namespace fibra
