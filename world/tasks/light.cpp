#include "world/tasks/built_in.hpp"
#include "world/tasks/course.hpp"
#include "world/tensegrity/signals.hpp"

namespace fibra {
namespace {

struct LightSettings {
  float distance = 6;
  float radius = 1;

  void describe(Keys& keys) {
    keys.number("light.distance", distance, {0.01, 1000}, "m", "From the start to the lamp");
    keys.number("light.radius", radius, {0.001, 1000}, "m",
                "The lamp is reached when the centre of mass comes this near");
    if (radius >= distance) throw SettingError("light.radius", "must be less than light.distance");
  }
};

// Scores the share of the way to the lamp that the creature ever closes, up to 1, plus the share of the
// trial that is left when it first arrives.
template <class Real>
class Light : public Episode<Real> {
 public:
  Light(const LightSettings& settings, const Setup& setup)
      : settings_(settings),
        end_(setup.schedule.end),
        lamp_(layout_bearing<Real>(setup, 0) * settings.distance),
        nearest_(settings.distance) {
    lamp_.z = settings.radius / 2;
  }

  [[nodiscard]] int interval() const override { return ticks_per_thought; }

  [[nodiscard]] Real signal(const Vec3<Real>& place) const override {
    return lamp_light(place, lamp_, settings_.radius);
  }

  void observe(const Moment<Real>& moment) override {
    nearest_ = lesser(nearest_, horizontal_length(lamp_ - moment.centre));
    const float left = static_cast<float>(end_ - moment.tick) / static_cast<float>(end_);
    time_left_ = if_positive(nearest_ - settings_.radius, time_left_, greater(time_left_, Real(left)));
  }

  [[nodiscard]] Real score() const override { return approach() + time_left_; }

  [[nodiscard]] std::vector<Measure> measures() const override {
    const float nearest = lane_of(nearest_, 0);
    return {{"reached", "", nearest <= settings_.radius ? 1.0 : 0.0},
            {"approach", "points", lane_of(approach(), 0)},
            {"time_left", "points", lane_of(time_left_, 0)},
            {"nearest", "m", nearest}};
  }

  [[nodiscard]] Scenery scenery() const override {
    return {.lamps = {{first_lane(lamp_), settings_.radius}}};
  }

  void move_lamp(Point to) override {
    lamp_.x = to.x;
    lamp_.y = to.y;
  }

 private:
  [[nodiscard]] Real approach() const {
    return lesser((Real(settings_.distance) - nearest_) / (settings_.distance - settings_.radius),
                  Real(1.0F));
  }

  LightSettings settings_;
  int end_;
  Vec3<Real> lamp_;
  Real nearest_;
  Real time_left_{};
};

}  // namespace

TaskKind light_task() {
  return task_kind<LightSettings, Light>(
      {.name = "light", .unit = "points", .controllers = {Controller::Vehicle}});
}

}  // namespace fibra
