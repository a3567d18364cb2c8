#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "world/tensegrity/task.hpp"

namespace fibra {

// Muscles and physics together: one creature in the judge, or a brood in the screen.
template <class Real>
class Motion {
 public:
  virtual ~Motion() = default;
  virtual void steer(const Steering<Real>& steering) = 0;
  virtual void advance(int ticks) = 0;
  [[nodiscard]] virtual std::span<const Vec3<Real>> pose() = 0;
};

// The order of a trial's stages, for both engines.
template <class Real>
class TrialLoop {
 public:
  TrialLoop(Motion<Real>& motion, std::unique_ptr<Episode<Real>> episode, const Setup& setup,
            const std::optional<Pilot>& pilot, bool senses_enabled)
      : motion_(motion),
        episode_(std::move(episode)),
        schedule_(setup.schedule),
        mass_shares_(setup.creature.mass_shares()) {
    if (pilot) helm_.emplace(*pilot, setup.creature, senses_enabled, setup.seeds);
    episode_->observe(moment());
  }

  // Moves on by up to `most_ticks`, as far as the next tick that the task or the pilot looks at.
  void step(int most_ticks = 1) {
    const int next_look = next_look_after(tick_);
    int ticks = std::min(most_ticks, next_look - tick_);
    if (helm_) {
      if (tick_ % ticks_per_thought == 0) {
        const Moment<Real>& now = moment();
        motion_.steer(helm_->think(*episode_, now.pose, now.centre, tick_));
      }
      ticks = std::min(ticks, ticks_per_thought - tick_ % ticks_per_thought);
    }
    motion_.advance(ticks);
    tick_ += ticks;
    if (tick_ == next_look && tick_ <= schedule_.end) episode_->observe(moment());
  }

  [[nodiscard]] int tick() const { return tick_; }
  [[nodiscard]] bool done() const { return tick_ >= schedule_.end; }
  [[nodiscard]] const Episode<Real>& episode() const { return *episode_; }
  [[nodiscard]] Episode<Real>& episode() { return *episode_; }
  [[nodiscard]] const std::optional<Helm<Real>>& helm() const { return helm_; }

  [[nodiscard]] const Moment<Real>& moment() {
    if (moment_.tick != tick_) {
      const std::span<const Vec3<Real>> pose = motion_.pose();
      moment_ = {tick_, pose, centre_of_mass(pose, mass_shares_)};
    }
    return moment_;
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
  std::optional<Helm<Real>> helm_;
  int tick_ = 0;
  Moment<Real> moment_{-1};  // the latest that was asked for
};

}  // namespace fibra
