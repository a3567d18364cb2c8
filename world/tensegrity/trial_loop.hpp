#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "world/tensegrity/task.hpp"

namespace fibra {

// Muscles and physics together: one creature in the judge, or a brood in the screen.
template <class Real>
class Motion {
 public:
  virtual ~Motion() = default;
  virtual void advance(int ticks) = 0;
  [[nodiscard]] virtual std::span<const Vec3<Real>> pose() = 0;
};

// The order of a trial's stages, for both engines.
template <class Real>
class TrialLoop {
 public:
  TrialLoop(Motion<Real>& motion, std::unique_ptr<Episode<Real>> episode, const Setup& setup)
      : motion_(motion),
        episode_(std::move(episode)),
        schedule_(setup.schedule),
        mass_shares_(setup.creature.mass_shares()) {
    episode_->observe(moment());
  }

  // Moves on by up to `most_ticks`, as far as the next tick that the task looks at.
  void step(int most_ticks = 1) {
    const int next_look = next_look_after(tick_);
    const int ticks = std::min(most_ticks, next_look - tick_);
    motion_.advance(ticks);
    tick_ += ticks;
    if (tick_ == next_look && tick_ <= schedule_.end) episode_->observe(moment());
  }

  [[nodiscard]] int tick() const { return tick_; }
  [[nodiscard]] bool done() const { return tick_ >= schedule_.end; }
  [[nodiscard]] const Episode<Real>& episode() const { return *episode_; }
  [[nodiscard]] Moment<Real> moment() const {
    const std::span<const Vec3<Real>> pose = motion_.pose();
    return {tick_, pose, centre_of_mass(pose, mass_shares_)};
  }

 private:
  [[nodiscard]] int next_look_after(int tick) const {
    const int milestone = tick < schedule_.warmup ? schedule_.warmup : std::max(schedule_.end, tick + 1);
    const int interval = episode_->interval();
    return interval == 0 ? milestone : std::min(milestone, (tick / interval + 1) * interval);
  }

  Motion<Real>& motion_;
  std::unique_ptr<Episode<Real>> episode_;
  Schedule schedule_;
  std::vector<float> mass_shares_;
  int tick_ = 0;
};

}  // namespace fibra
