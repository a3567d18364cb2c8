// A run's history as curves of a size that a page can hold, however long the run was.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "lab/report/comparison.hpp"

namespace fibra {

struct Quantity {
  std::string_view name;  // its column in the CSV table
  double (*of)(const GenerationRow&);
};

extern const std::array<Quantity, 3> efforts;   // what a run has spent
extern const std::array<Quantity, 4> outcomes;  // what it has to show for that

// About `count` evenly spaced rows, with the first, the last and each one that set a record.
[[nodiscard]] std::vector<GenerationRow> thinned(std::span<const GenerationRow> history, std::size_t count);

struct BandPoint {
  double effort = 0;
  Band band;
};

// The median of a group's runs over the efforts that all of them have passed through, so that no point
// rests on fewer runs than another. Between two generations a run keeps the value of the earlier one.
[[nodiscard]] std::vector<BandPoint> median_curve(const Study& study, const Group& group,
                                                  const Quantity& effort, const Quantity& outcome);

}  // namespace fibra
