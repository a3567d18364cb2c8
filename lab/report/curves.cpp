#include "lab/report/curves.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace fibra {
namespace {

constexpr int curve_steps = 100;

}  // namespace

const std::array<Quantity, 3> efforts{{
    {"generation", [](const GenerationRow& row) { return static_cast<double>(row.generation); }},
    {"evaluations", [](const GenerationRow& row) { return static_cast<double>(row.evaluations); }},
    {"cpu_seconds", [](const GenerationRow& row) { return row.cpu_seconds; }},
}};

const std::array<Quantity, 4> outcomes{{
    {"held_out", [](const GenerationRow& row) { return row.best.held_out; }},
    {"best_score", [](const GenerationRow& row) { return row.best.score; }},
    {"median_score", [](const GenerationRow& row) { return row.median_score; }},
    {"mean_genome_bits", [](const GenerationRow& row) { return row.mean_genome_bits; }},
}};

std::vector<GenerationRow> thinned(std::span<const GenerationRow> history, std::size_t count) {
  std::vector<GenerationRow> kept;
  const std::size_t stride = history.size() / count + 1;
  for (std::size_t i = 0; i < history.size(); ++i) {
    if (i % stride == 0 || i + 1 == history.size() || history[i].best.id != history[i - 1].best.id) {
      kept.push_back(history[i]);
    }
  }
  return kept;
}

std::vector<BandPoint> median_curve(const Study& study, const Group& group, const Quantity& effort,
                                    const Quantity& outcome) {
  double from = 0;
  double to = std::numeric_limits<double>::infinity();
  for (const std::size_t run : group.runs) {
    from = std::max(from, effort.of(study.runs[run].history.front()));
    to = std::min(to, effort.of(study.runs[run].history.back()));
  }
  if (from > to) return {};

  const MedianBootstrap bootstrap(group.runs.size());
  const bool whole = from == std::floor(from) && to == std::floor(to);
  std::vector<BandPoint> curve;
  for (int step = 0; step <= curve_steps; ++step) {
    double spent = std::lerp(from, to, static_cast<double>(step) / curve_steps);
    if (whole) spent = std::round(spent);
    if (!curve.empty() && spent == curve.back().effort) continue;
    std::vector<double> values;
    for (const std::size_t run : group.runs) {
      const auto next = std::ranges::upper_bound(study.runs[run].history, spent, {}, effort.of);
      values.push_back(outcome.of(*std::prev(next)));
    }
    curve.push_back({spent, bootstrap.band(values)});
  }
  return curve;
}

}  // namespace fibra
