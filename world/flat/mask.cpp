#include "world/flat/mask.hpp"

#include <limits>
#include <map>
#include <utility>

namespace fibra {

void Mask::paint(const Disc& disc, bool value) {
  for_cells_in(disc, width, height, [&](int column, int row) { at(column, row) = value ? 1 : 0; });
}

void Mask::add_rectangles(const Rows& rectangles) {
  if (rectangles.empty()) return;
  // Marking corners and summing them costs one pass, however large and many the rectangles are.
  const int stride = width + 1;
  std::vector<int> corners(static_cast<std::size_t>(stride) * (height + 1));
  const auto ends = [](double a, double b, int side) {
    const auto line = [=](double at) {
      return static_cast<int>(std::lround(std::clamp(at, 0.0, 1.0 * side)));
    };
    return std::pair(line(std::min(a, b)), line(std::max(a, b)));
  };
  for (const auto& rectangle : rectangles) {
    const auto [left, right] = ends(rectangle[0], rectangle[2], width);
    const auto [bottom, top] = ends(rectangle[1], rectangle[3], height);
    ++corners[bottom * stride + left];
    --corners[bottom * stride + right];
    --corners[top * stride + left];
    ++corners[top * stride + right];
  }
  std::vector<int> depth(width);
  for (int row = 0; row < height; ++row) {
    int change = 0;
    for (int column = 0; column < width; ++column) {
      change += corners[row * stride + column];
      depth[column] += change;
      if (depth[column] > 0) at(column, row) = 1;
    }
  }
}

Rows Mask::rectangles() const {
  Rows rectangles;
  std::map<std::pair<int, int>, std::size_t> latest;  // the last rectangle with these left and right sides
  for (int row = 0; row < height; ++row) {
    for (int right = 0; right < width; ++right) {
      const int left = right;
      while (right < width && at(right, row)) ++right;
      if (right == left) continue;
      const auto [found, fresh] = latest.try_emplace({left, right});
      if (fresh || rectangles[found->second][3] != row) {
        found->second = rectangles.size();
        rectangles.push_back({1.0 * left, 1.0 * row, 1.0 * right, 0});
      }
      rectangles[found->second][3] = row + 1;
    }
  }
  return rectangles;
}

std::vector<std::vector<int>> Mask::patches(bool value) const {
  std::vector<std::vector<int>> patches;
  std::vector<bool> seen(cells.size());
  std::vector<int> patch;
  const auto reach = [&](int cell) {
    if (seen[cell] || (cells[cell] != 0) != value) return;
    seen[cell] = true;
    patch.push_back(cell);
  };
  for (int first = 0; first < cells.size(); ++first) {
    reach(first);
    for (std::size_t done = 0; done < patch.size();) {
      const int cell = patch[done++];
      if (cell % width > 0) reach(cell - 1);
      if (cell % width < width - 1) reach(cell + 1);
      if (cell >= width) reach(cell - width);
      if (cell + width < cells.size()) reach(cell + width);
    }
    if (!patch.empty()) patches.push_back(std::exchange(patch, {}));
  }
  return patches;
}

void describe_walls(Keys& keys, Rows& walls, std::string_view meaning) {
  describe_rows(keys, "world.walls", walls, std::numeric_limits<std::size_t>::max(),
                {{"left", any_place}, {"bottom", any_place}, {"right", any_place}, {"top", any_place}},
                meaning);
}

}  // namespace fibra
