// How a brain moves its muscles, within their limits: over `float` in the judge, and over packs in the
// screen.
#if defined(FIBRA_WORLD_MUSCLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FIBRA_WORLD_MUSCLES_INL
#undef FIBRA_WORLD_MUSCLES_INL
#else
#define FIBRA_WORLD_MUSCLES_INL
#endif

#include <span>
#include <vector>

#include "embryology/brain.hpp"
#include "physics/pack-inl.hpp"
#include "physics/portable_math.hpp"
#include "physics/reel.hpp"
#include "physics/settings.hpp"
#include "world/controllers/steering.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {

template <class Real>
class Muscles {
 public:
  // The first brains fill the lanes. It sets the force limit of each reel that is a muscle.
  Muscles(std::span<const Brain> brains, const Structure& structure, const MuscleSettings& settings,
          std::span<Reel<Real>> reels)
      : ramp_per_tick_(tick_seconds / greater(settings.ramp, tick_seconds)) {
    const auto turn = [](const Brain& brain) {
      return direction_of(static_cast<double>(brain.tempo) / ticks_per_second);
    };
    turn_cosine_ = gather<Real>(brains, [&](const Brain& brain) { return turn(brain).cosine; });
    turn_sine_ = gather<Real>(brains, [&](const Brain& brain) { return turn(brain).sine; });
    if (settings.stroke == 0) return;
    for (std::size_t i = 0; i < brains[0].muscles.size(); ++i) {
      const Real active =
          gather<Real>(brains, [&](const Brain& brain) { return brain.muscles[i].active() ? 1.0F : 0.0F; });
      if (!any_positive(active)) continue;
      reels[i].max_tension = if_positive(active, Real(settings.force), Real(unlimited_tension));
      const float rest = structure.cables[i].rest_length;
      const float stroke = settings.stroke * rest;
      drives_.push_back(
          {gather<Real>(brains, [&](const Brain& brain) { return brain.muscles[i].cosine * stroke; }),
           gather<Real>(brains, [&](const Brain& brain) { return brain.muscles[i].sine * stroke; }),
           static_cast<int>(i), rest, settings.reel_speed * rest * tick_seconds});
      if (brains[0].pilot) reins_.push_back(gather_reins(brains, i, stroke));
    }
  }

  // It holds until the next call.
  void steer(const Steering<Real>& by) {
    for (Reins& reins : reins_) {
      reins.shift = reins.shift_by.turn * by.turn + reins.shift_by.step * by.step;
      reins.swing = reins.swing_by.turn * by.turn + reins.swing_by.step * by.step + 1.0F;
    }
  }

  // Sets each reel for the coming tick.
  void move(std::span<Reel<Real>> reels) {
    advance_clock();
    const Real cosine = cosine_ * strength_;
    const Real sine = sine_ * strength_;
    const Reins* reins = reins_.empty() ? nullptr : reins_.data();
    for (const Drive& drive : drives_) {
      Reel<Real>& reel = reels[drive.cable];
      const Real from = reel.to;
      Real offset = drive.cosine * cosine + drive.sine * sine;
      if (reins != nullptr) {
        offset = clamped(offset * reins->swing + reins->shift * strength_, Real(-reins->stroke),
                         Real(reins->stroke));
        ++reins;
      }
      const Real wanted = offset + drive.rest_length;
      reel.to = clamped(wanted, from - drive.most_per_tick, from + drive.most_per_tick);
      reel.from = from;
    }
  }

 private:
  struct Drive {
    Real cosine;  // m
    Real sine;
    int cable;
    float rest_length;
    float most_per_tick;
  };

  struct Reins {
    Steering<Real> shift_by;  // m
    Steering<Real> swing_by;
    float stroke;  // m
    Real shift = 0.0F;
    Real swing = 1.0F;
  };

  static Reins gather_reins(std::span<const Brain> brains, std::size_t cable, float stroke) {
    const auto weight = [&](int output, float Rein::*way, float scale) HWY_ATTR {
      return gather<Real>(
          brains, [&](const Brain& brain) { return brain.muscles[cable].reins.at(output).*way * scale; });
    };
    return {{weight(0, &Rein::shift, stroke), weight(1, &Rein::shift, stroke)},
            {weight(0, &Rein::swing, 1), weight(1, &Rein::swing, 1)},
            stroke};
  }

  void advance_clock() {
    const Real cosine = cosine_ * turn_cosine_ - sine_ * turn_sine_;
    const Real sine = sine_ * turn_cosine_ + cosine_ * turn_sine_;
    // Rounding would otherwise let the stroke creep over a long replay.
    const Real correction = Real(1.5F) - (cosine * cosine + sine * sine) * 0.5F;
    cosine_ = cosine * correction;
    sine_ = sine * correction;
    strength_ = lesser(strength_ + ramp_per_tick_, 1.0F);
  }

  Real cosine_ = 1.0F;
  Real sine_ = 0.0F;
  Real turn_cosine_;
  Real turn_sine_;
  float strength_ = 0;
  float ramp_per_tick_;
  std::vector<Drive> drives_;
  std::vector<Reins> reins_;  // one for each drive, if there is a pilot
};

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
