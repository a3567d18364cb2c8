#include "world/tasks/built_in.hpp"
#include "world/tasks/course.hpp"
#include "world/tensegrity/signals.hpp"

namespace fibra {
namespace {

struct TrailSettings {
  float width = 1;
  float bend = 1.5F;
  float wavelength = 14;

  void describe(Keys& keys) {
    keys.number("trail.width", width, {0.01, 100}, "m",
                "This far to either side the scent is down to half, and progress counts a quarter");
    keys.number("trail.bend", bend, {0, 100}, "m",
                "How far the trail winds to either side; each trial differs by up to 30%");
    keys.number("trail.wavelength", wavelength, {0.1, 1000}, "m",
                "From one bend to the next on that side; each trial differs by up to 30%");
  }
};

// A wave through the start, at any bearing, with no end either way. It scores the stretch that the creature
// covers close to it, measured along the wave's axis.
template <class Real>
class Trail : public Episode<Real> {
 public:
  Trail(const TrailSettings& settings, const Setup& setup)
      : width_(settings.width),
        axis_(layout_bearing<Real>(setup, 0)),
        bend_(layout_draw<Real>(setup, 1, 0.7F, 1.3F) * settings.bend),
        waves_per_metre_(layout_draw<Real>(setup, 2, 1 / 1.3F, 1 / 0.7F) / settings.wavelength),
        phase_(layout_draw<Real>(setup, 3, 0, 1)),
        coverage_(settings.width) {}

  [[nodiscard]] int interval() const override { return ticks_per_thought; }

  [[nodiscard]] Real signal(const Vec3<Real>& place) const override {
    return trail_scent(off_trail(place), width_);
  }

  void observe(const Moment<Real>& moment) override {
    coverage_.visit(dot(moment.centre, axis_), off_trail(moment.centre));
  }

  [[nodiscard]] Real score() const override { return coverage_.length(); }

  [[nodiscard]] Scenery scenery() const override {
    Scenery::Path path{.half_width = width_};
    for (int i = -300; i <= 300; ++i) {
      const Real along = Real(static_cast<float>(i) / 50) / waves_per_metre_;
      path.points.push_back(first_lane(axis_ * along + across() * sway(along)));
    }
    return {.trails = {path}};
  }

 private:
  [[nodiscard]] Vec3<Real> across() const { return {-axis_.y, axis_.x, 0.0F}; }
  [[nodiscard]] Real sway(const Real& along) const {
    return bend_ * (wave(along * waves_per_metre_ + phase_).height - wave(phase_).height);
  }

  [[nodiscard]] Real off_trail(const Vec3<Real>& place) const {
    const Real along = dot(place, axis_);
    const Real slope = bend_ * waves_per_metre_ * wave(along * waves_per_metre_ + phase_).rise;
    return (dot(place, across()) - sway(along)) / root(slope * slope + 1.0F);
  }

  float width_;
  Vec3<Real> axis_;
  Real bend_;
  Real waves_per_metre_;
  Real phase_;
  Coverage<Real> coverage_;
};

}  // namespace

TaskKind trail_task() {
  return task_kind<TrailSettings, Trail>(
      {.name = "trail", .unit = "m", .controllers = {Controller::Physarum, Controller::Slime}});
}

}  // namespace fibra
