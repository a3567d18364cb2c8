// Highway compiles this file once for each target. It is the one place where the screen is dispatched.
#include "world/tensegrity/screening.hpp"

#include <algorithm>
#include <cmath>

#include "physics/loose_bars.hpp"
#include "world/tensegrity/starting.hpp"
#include "world/tensegrity/trial_loop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/tensegrity/screening.cpp"
#include <hwy/foreach_target.h>

#include "physics/screen-inl.hpp"
#include "world/tensegrity/muscles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {

// A brood as one or more packs. Each runs many ticks in turn, so that its state stays in the cache.
class ScreenedMotion : public Motion<Lanes> {
 public:
  ScreenedMotion(const Structure& bars, std::span<const Start> starts, std::span<const Brain> brains,
                 const Rules& rules, bool contact, int steps)
      : neighbours_(contact ? neighbouring_bars(bars) : std::vector<Neighbours>()),
        pose_(bars.joints.size()) {
    for (int first = 0; first < brood_lanes; first += pack_lanes) {
      packs_.push_back(std::make_unique<OnePack>(bars, neighbours_, starts.subspan(first),
                                                 brains.subspan(first), rules, steps));
    }
  }

  void steer(const Steering<Lanes>& steering) override {
    for (std::size_t index = 0; index < packs_.size(); ++index) {
      const std::size_t first = index * pack_lanes;
      packs_[index]->muscles.steer(
          {Pack::load(&steering.turn.lane[first]), Pack::load(&steering.step.lane[first])});
    }
  }

  void advance(int ticks) override {
    for (const auto& pack : packs_) {
      for (int tick = 0; tick < ticks; ++tick) {
        pack->muscles.move(pack->screen.reels());
        pack->screen.tick();
      }
    }
  }

  std::span<const Vec3<Lanes>> pose() override {
    for (std::size_t index = 0; index < packs_.size(); ++index) {
      const std::size_t first = index * pack_lanes;
      Vec3<Lanes>* to = pose_.data();
      for (const Vec3<Pack>& end : packs_[index]->screen.ends()) {
        end.x.store(&to->x.lane[first]);
        end.y.store(&to->y.lane[first]);
        end.z.store(&to->z.lane[first]);
        ++to;
      }
    }
    return pose_;
  }

 private:
  struct OnePack {
    OnePack(const Structure& bars, std::span<const Neighbours> neighbours, std::span<const Start> starts,
            std::span<const Brain> brains, const Rules& rules, int steps)
        : screen(bars, neighbours, starts, rules.physics, steps),
          muscles(brains, bars, rules.muscles, screen.reels()) {}

    Screen screen;
    Muscles<Pack> muscles;
  };

  std::vector<Neighbours> neighbours_;
  std::vector<std::unique_ptr<OnePack>> packs_;
  std::vector<Vec3<Lanes>> pose_;
};

std::unique_ptr<Motion<Lanes>> screened_motion(const Structure& bars, std::span<const Start> starts,
                                               std::span<const Brain> brains, const Rules& rules,
                                               bool contact, int steps) {
  return std::make_unique<ScreenedMotion>(bars, starts, brains, rules, contact, steps);
}

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fibra {

HWY_EXPORT(screened_motion);

bool can_screen(const Structure& creature, const Rules& rules) {
  return rules.task.in_screen && as_loose_bars(creature);
}

ByLane<float> screen_trials(const Structure& bars, const ByLane<Brain>& brains, const Rules& rules,
                            const ByLane<std::uint64_t>& seeds, bool contact, const StopFlag& stop) {
  const Setup setup{bars, rules.physics, rules.trial.schedule(), seeds};
  std::unique_ptr<Episode<Lanes>> episode = rules.task.in_screen(setup);
  ByLane<Start> starts;
  for (int lane = 0; lane < brood_lanes; ++lane) {
    const bool repeated = lane > 0 && seeds[lane] == seeds[lane - 1];
    starts[lane] =
        repeated ? starts[lane - 1] : starting_state(bars, rules, episode->terrain(lane), seeds[lane]);
  }
  const int steps = steps_per_tick(bars, rules.physics);
  const auto motion = HWY_DYNAMIC_DISPATCH(screened_motion)(bars, starts, brains, rules, contact, steps);

  TrialLoop<Lanes> loop(*motion, std::move(episode), setup, brains[0].pilot, rules.senses.enabled);
  const int ticks_between_checks = std::max(1, 200'000 / (steps * static_cast<int>(bars.bodies.size())));
  while (!loop.done()) {
    stop.check();
    loop.step(ticks_between_checks);
  }

  const Lanes scores = loop.episode().score();
  const Lanes distances = length(loop.moment().centre);
  const float farthest = speed_limit * tick_seconds * static_cast<float>(loop.tick());
  return per_lane<Lanes>([&](int i) {
           return std::isfinite(scores.lane[i]) && distances.lane[i] < farthest ? scores.lane[i] : 0;
         })
      .lane;
}

}  // namespace fibra
#endif
