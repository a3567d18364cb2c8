#pragma once

#include "world/tensegrity/task.hpp"

namespace fibra {

struct WalkSettings {
  void describe(Keys& /*keys*/) {}
};

// The straight horizontal distance that the centre of mass covers after the warm-up, over the time taken.
template <class Real>
class Walk : public Episode<Real> {
 public:
  Walk(const WalkSettings& /*settings*/, const Setup& setup)
      : schedule_(setup.schedule), body_length_(setup.creature.width()), gravity_(setup.physics.gravity) {}

  void observe(const Moment<Real>& moment) override {
    if (moment.tick <= schedule_.warmup) start_ = moment.centre;
    distance_ = horizontal_length(moment.centre - start_);
  }

  [[nodiscard]] Real score() const override { return distance_ / schedule_.scored_seconds(); }

  [[nodiscard]] std::vector<Measure> measures() const override {
    const double speed = lane_of(score(), 0);
    return {{"distance", "m", lane_of(distance_, 0)},
            {"duration", "s", schedule_.scored_seconds()},
            {"body_lengths_per_second", "1/s", speed / body_length_},
            {"froude", "", gravity_ > 0 ? speed * speed / (gravity_ * body_length_) : 0}};
  }

 private:
  Schedule schedule_;
  float body_length_;
  float gravity_;
  Vec3<Real> start_{};
  Real distance_{};
};

}  // namespace fibra
