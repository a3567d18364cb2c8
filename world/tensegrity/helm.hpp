// A pilot at work: it reads its sensors, asks its controller, and smooths the answer for the muscles.
#pragma once

#include <span>
#include <vector>

#include "base/hash.hpp"
#include "embryology/pilot.hpp"
#include "physics/settings.hpp"
#include "world/controllers/physarum.hpp"
#include "world/controllers/slime.hpp"
#include "world/controllers/vehicle.hpp"
#include "world/controllers/walker.hpp"

namespace fibra {

// What sensors read: light, a chemical, or 1 on a shape and 0 off it.
template <class Real>
class Surroundings {
 public:
  virtual ~Surroundings() = default;
  [[nodiscard]] virtual Real signal(const Vec3<Real>& /*place*/) const { return 0.0F; }
};

template <class Real>
struct Sensation {
  Vec3<Real> joint;
  Vec3<Real> place;  // the joint for an eye, and the tip for a feeler
  Real reading;
};

inline constexpr int ticks_per_thought = 3;

// The angle of (ahead, left) in turns, to within 1°: the walker needs only to rank and to steer by it.
template <class Real>
Real rough_turns(const Real& ahead, const Real& left) {
  const Real lean = ahead / greater(magnitude(ahead) + magnitude(left), Real(1e-12F));
  const Real tilt = Real(1.0F) - magnitude(lean) * 2.0F;
  const Real acute = Real(0.125F) + tilt * (Real(0.15625F) - tilt * tilt * 0.03125F);
  const Real size = if_positive(ahead, acute, Real(0.5F) - acute);
  return if_positive(left, size, -size);
}

template <class Real>
class Helm {
 public:
  Helm(const Pilot& pilot, const Structure& creature, bool enabled, std::span<const std::uint64_t> seeds)
      : pilot_(pilot),
        enabled_(enabled),
        seeds_(seeds.begin(), seeds.end()),
        network_(
            network_per_lane<Real>([&](int /*lane*/) -> const Network<float>& { return pilot.network; })),
        sensations_(pilot.sensors.size()) {
    const std::vector<Shape> rods = creature.rods();
    for (const int end : pilot.sensors)
      joints_.push_back(end % 2 == 0 ? rods.at(end / 2).from : rods.at(end / 2).to);
  }

  // Call it every ticks_per_thought ticks. Both outputs lie from -1 to 1, and the step is 0 at the usual
  // pace.
  const Steering<Real>& think(const Surroundings<Real>& field, std::span<const Vec3<Real>> pose,
                              const Vec3<Real>& centre, int tick) {
    sense(field, pose, centre);
    const Steering<Real> wanted = control(field, centre, tick);
    constexpr float seconds = ticks_per_thought * tick_seconds;
    const auto follow = [&](Real& output, const Real& aim) {
      output = output +
               (clamped(aim, Real(-1.0F), Real(1.0F)) - output) * (seconds / (seconds + pilot_.smoothing));
    };
    follow(output_.turn, wanted.turn * (pilot_.gain / usual_turn));
    follow(output_.step, (wanted.step - 1.0F) * pilot_.gain);
    return output_;
  }

  [[nodiscard]] const Pilot& pilot() const { return pilot_; }
  [[nodiscard]] std::span<const Sensation<Real>> sensations() const { return sensations_; }

 private:
  static constexpr float usual_turn = 0.125F;
  static constexpr float faintest = 1e-6F;

  [[nodiscard]] Real read(const Surroundings<Real>& field, const Vec3<Real>& place) const {
    return enabled_ ? field.signal(place) : Real(0.0F);
  }

  void sense(const Surroundings<Real>& field, std::span<const Vec3<Real>> pose, const Vec3<Real>& centre) {
    for (std::size_t i = 0; i < joints_.size(); ++i) {
      Sensation<Real>& sensation = sensations_[i];
      sensation.place = sensation.joint = pose[joints_[i]];
      if (pilot_.controller != Controller::Vehicle) {
        sensation.place += (sensation.joint - centre) * pilot_.reach;
        sensation.place.z = 0.0F;
      }
      sensation.reading = read(field, sensation.place);
    }
  }

  Steering<Real> control(const Surroundings<Real>& field, const Vec3<Real>& centre, int tick) {
    const Real& left = sensations_[0].reading;
    const Real& right = sensations_[1].reading;
    switch (pilot_.controller) {
      case Controller::Slime: {
        const Real coin =
            per_lane<Real>([&](int lane) { return draw_between(-1, 1, seeds_[lane], tick, 1); });
        return steer(SlimeRule<Real>{usual_turn, 1.0F, 0.0F}, left, sensations_[2].reading, right, coin);
      }
      case Controller::Physarum: {
        const Steering<Real> straight{0.0F, 1.0F};
        const PhysarumRule<Real> rule{faintest,           1.0F,    1.0F,     0.0F,
                                      pilot_.threshold,   1.0F,    straight, {0.0F, 0.5F},
                                      {usual_turn, 1.0F}, straight};
        return steer(rule, left, right);
      }
      case Controller::Walker:
        return walk(field, centre, tick);
      case Controller::Vehicle:
        break;
    }
    return drive();
  }

  // Eyes adapt: each reads its light over the mean of them all, so that a far lamp steers as a near one does.
  Steering<Real> drive() {
    Real mean = faintest;
    for (const Sensation<Real>& eye : sensations_)
      mean = mean + eye.reading / static_cast<float>(sensations_.size());
    for (int eye = 0; eye < sensations_.size(); ++eye)
      signals_[from_eye(eye)] = (sensations_[eye].reading + faintest) / mean;
    return steer(network_, signals_);
  }

  // A body that tumbles has no front, so its heading is the way that it has lately moved.
  Steering<Real> walk(const Surroundings<Real>& field, const Vec3<Real>& centre, int tick) {
    wake_ = tick == 0 ? centre : wake_ + (centre - wake_) * 0.08F;
    const Vec3<Real> heading = centre - wake_;
    const Real underfoot = read(field, centre);
    std::array<Feeler<Real>, max_sensors> feelers{};
    for (std::size_t i = 0; i < sensations_.size(); ++i) {
      const Vec3<Real> out = sensations_[i].place - centre;
      feelers.at(i) = {
          magnitude(sensations_[i].reading - underfoot) - 0.5F,
          rough_turns(heading.x * out.x + heading.y * out.y, heading.x * out.y - heading.y * out.x)};
    }
    // Once lost, it keeps turning to the side where it last felt the edge.
    const Steering<Real> wanted =
        steer(WalkerRule<Real>{0.5F, 1.0F}, feelers.data(), static_cast<int>(sensations_.size()), last_turn_);
    last_turn_ = wanted.turn;
    return wanted;
  }

  Pilot pilot_;
  bool enabled_;
  std::vector<std::uint64_t> seeds_;
  std::vector<int> joints_;
  Network<Real> network_;
  Signals<Real> signals_{};
  std::vector<Sensation<Real>> sensations_;
  Steering<Real> output_{};
  Vec3<Real> wake_{};
  Real last_turn_{};
};

}  // namespace fibra
