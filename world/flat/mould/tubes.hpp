// A mould's tubes as a transport network between food sites, in the terms of Tero and others (2010).
#pragma once

#include <span>

#include "world/flat/mask.hpp"

namespace fibra {

// The cells where particles crowd. It ignores the trail, whose strength a genome may choose.
[[nodiscard]] Mask tubes_of(std::span<const Agent> particles, int width, int height);

struct NetworkSurvey {
  double linked = 0;  // the share of the pairs of sites that tubes join
  // Of all tubes, over that of the sites' minimum spanning tree. A broad tube counts as several.
  double length_ratio = 0;
  double mean_path = 0;      // cells, along the tubes between linked sites
  double path_ratio = 0;     // the same, over the mean of the straight lines
  double cuts_survived = 0;  // the share of the places, dead ends apart, where one cut parts no sites

  // From 0 to 1: a shortest tree gets a quarter, and a network that survives every cut 1 / length_ratio.
  [[nodiscard]] double score() const;
  [[nodiscard]] std::vector<Measure> measures() const;
};

// Thins the tubes to lines and measures those. A tube that wraps round the field's edge ends there.
[[nodiscard]] NetworkSurvey survey_network(Mask tubes, std::span<const Disc> sites);

}  // namespace fibra
