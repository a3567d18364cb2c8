#include "world/tensegrity/niche.hpp"

#include <algorithm>

namespace fibra {
namespace {

constexpr int ticks_per_sample = 3;

bool sorts_by_shape(const Rules& rules) {
  return rules.archive.second_axis == SecondAxis::Slenderness && !rules.body.fixed_shape();
}

}  // namespace

Axes archive_axes(const Rules& rules) {
  const Axis second = sorts_by_shape(rules) ? Axis{"slenderness", "", 0.45, 0.8, 5}
                                            : Axis{"roll rate", "rad/s", 0, 2 / root(rules.body.span), 4};
  if (rules.body.fixed_shape())
    return {Axis{"tempo", "Hz", rules.muscles.min_tempo, rules.muscles.max_tempo + 1e-3, 6}, second};
  // Bars come three at a time, and each count lies in the middle of its cell.
  const int sizes = rules.body.max_bars / 3;
  return {Axis{"bars", "", 1.5, 3 * sizes + 1.5, sizes}, second};
}

NicheMeter::NicheMeter(const Structure& creature, const Brain& brain, const Rules& rules)
    : creature_(creature), brain_(brain), rules_(rules), offsets_(creature.joints.size()) {}

void NicheMeter::observe(const Trial& trial) {
  if (trial.tick() % ticks_per_sample != 0) return;
  const Point centre = trial.centre();
  Point swept{};
  float spread = 0;
  for (std::size_t i = 0; i < offsets_.size(); ++i) {
    const Point offset = trial.pose()[i] - centre;
    swept += cross(offsets_[i], offset);
    spread += dot(offset, offset);
    offsets_[i] = offset;
  }
  if (trial.tick() <= rules_.trial.schedule().warmup) return;
  // For points spread evenly about their centre, Σ r × v is two thirds of Σ r² times the angular velocity.
  turned_ += swept * (1.5F / spread);
  seconds_ += ticks_per_sample * tick_seconds;
}

Coordinates NicheMeter::coordinates() const {
  const auto bars = static_cast<float>(creature_.bar_count());
  const float first = rules_.body.fixed_shape() ? brain_.tempo : bars;
  // Over the root of the bar count, a lump of any size lies near 0.5 and a chain near 0.7.
  if (sorts_by_shape(rules_)) return {first, creature_.width() / (rules_.body.span * root(bars))};
  // How fast the body as a whole turns about level axes tells a roller from a crawler.
  return {first, seconds_ > 0 ? horizontal_length(turned_) / seconds_ : 0};
}

}  // namespace fibra
