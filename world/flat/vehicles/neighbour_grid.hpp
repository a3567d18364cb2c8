#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

#include "world/flat/vec2.hpp"

namespace fibra {

// Finds the points near a place on an endless plane, through a grid that repeats.
class NeighbourGrid {
 public:
  struct Point {
    Vec2 at;
    int index = 0;
  };

  // A square with more than `crowd` points is sampled, so that even a heap costs linear time.
  void fill(const std::vector<Point>& points, double reach, int crowd) {
    reach_ = reach;
    crowd_ = crowd;
    side_ = std::max(4U, std::bit_ceil(static_cast<unsigned>(std::sqrt(points.size()) + 1)));
    starts_.assign(side_ * side_ + 2, 0);
    for (const Point& point : points) ++starts_[square(line_of(point.at.x), line_of(point.at.y)) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    points_.resize(points.size());
    for (const Point& point : points)
      points_[starts_[square(line_of(point.at.x), line_of(point.at.y)) + 1]++] = point;
  }

  // Calls visit(index, offset to it, distance) for each point within reach of `self`, but not for itself.
  template <class Visit>
  void around(const Point& self, const Visit& visit) const {
    const std::int64_t column = line_of(self.at.x);
    const std::int64_t row = line_of(self.at.y);
    for (int near = 0; near < 9; ++near) {
      const std::size_t in = square(column + near % 3 - 1, row + near / 3 - 1);
      const int count = starts_[in + 1] - starts_[in];
      const int skip = count <= crowd_ ? 1 : (count - 1) / crowd_ + 1;
      for (int i = starts_[in] + (skip == 1 ? 0 : self.index % skip); i < starts_[in + 1]; i += skip) {
        const Vec2 offset = points_[i].at - self.at;
        if (offset.dot(offset) < reach_ * reach_ && points_[i].index != self.index)
          visit(points_[i].index, offset, offset.length());
      }
    }
  }

 private:
  [[nodiscard]] std::int64_t line_of(double at) const {
    return static_cast<std::int64_t>(std::floor(at / reach_));
  }
  [[nodiscard]] std::size_t square(std::int64_t column, std::int64_t row) const {
    return (row & (side_ - 1)) * side_ + (column & (side_ - 1));
  }

  double reach_ = 1;
  int crowd_ = 1;
  std::size_t side_ = 4;
  std::vector<int> starts_;
  std::vector<Point> points_;
};

}  // namespace fibra
