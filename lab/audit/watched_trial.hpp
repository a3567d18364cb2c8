#pragma once

#include <optional>

#include "world/tensegrity/trial.hpp"

namespace fibra {

// What the audit sees of one trial.
struct Watched {
  double score = 0;
  bool diverged = false;
  double path_speed = 0;  // m/s after the warm-up, along chords of 2 s
  double net_speed = 0;   // m/s after the warm-up, in a straight line
  double travel = 0;      // m along those chords

  // Measured only when asked for, since they look at every tick.
  double energy_gain = 0;    // see EnergyBooks
  double floor_overlap = 0;  // the deepest of any foot in the solid floor, in bar radii
  double bar_overlap = 0;    // the deepest of any two bars, in bar diameters: at 1 their axes meet
  int crossings = 0;         // times that a bar passed through another
};

[[nodiscard]] Watched watch_trial(const Structure& creature, const Brain& brain, const Rules& rules,
                                  std::uint64_t seed, bool closely, const StopFlag& stop);

// Finds energy that comes from nowhere. Losses are not counted, so stored energy less the muscles' work can
// only fall; this keeps its largest rise.
class EnergyBooks {
 public:
  void enter(const Energy& energy);

  // As a share of the most energy that was ever stored.
  [[nodiscard]] double largest_gain() const { return most_stored_ > 0 ? largest_rise_ / most_stored_ : 0; }

 private:
  std::optional<double> lowest_balance_;
  double largest_rise_ = 0;
  double most_stored_ = 0;
};

}  // namespace fibra
