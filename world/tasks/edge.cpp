#include "world/tasks/built_in.hpp"
#include "world/tasks/course.hpp"

namespace fibra {
namespace {

struct EdgeSettings {
  float size = 5;
  float tolerance = 1;

  void describe(Keys& keys) {
    keys.number("edge.size", size, {0.1, 1000}, "m",
                "About half the shape's width; its sides and corners differ in each trial");
    keys.number("edge.tolerance", tolerance, {0.01, 100}, "m",
                "This far from the outline, progress counts a quarter");
  }
};

// A rectangle with round corners, whose outline passes through the start. It scores the stretch of outline
// that the creature covers close to it, either way round.
template <class Real>
class Edge : public Episode<Real> {
 public:
  Edge(const EdgeSettings& settings, const Setup& setup)
      : axis_(layout_bearing<Real>(setup, 0)),
        core_{layout_draw<Real>(setup, 1, 0, 0.6F) * settings.size,
              layout_draw<Real>(setup, 2, 0, 0.6F) * settings.size, 0.0F},
        rounding_(layout_draw<Real>(setup, 3, 0.5F, 0.9F) * settings.size),
        start_(on_outline(layout_bearing<Real>(setup, 4))),
        last_(start_),
        coverage_(settings.tolerance) {}

  [[nodiscard]] int interval() const override { return ticks_per_thought; }

  [[nodiscard]] Real signal(const Vec3<Real>& place) const override {
    return if_positive(length(from_core(local(place))) - rounding_, Real(0.0F), Real(1.0F));
  }

  // Progress is the angle swept about the shape's middle, with a whole turn worth the outline's length.
  void observe(const Moment<Real>& moment) override {
    constexpr float radians_per_turn = 6.2831853F;
    const Vec3<Real> here = local(moment.centre);
    const Real perimeter = (core_.x + core_.y) * 4.0F + rounding_ * radians_per_turn;
    const Real swept = cross(last_, here).z / greater(length(last_) * length(here), Real(1e-6F));
    along_ = along_ + swept * perimeter / radians_per_turn;
    last_ = here;
    coverage_.visit(along_, length(from_core(here)) - rounding_);
  }

  [[nodiscard]] Real score() const override { return coverage_.length(); }

  [[nodiscard]] Scenery scenery() const override {
    constexpr int points = 96;
    std::vector<Point> outline;
    for (int i = 0; i < points; ++i) {
      const Direction out = direction_of((i + 0.5) / points);
      const Vec3<Real> p = on_outline({out.cosine, out.sine, 0.0F}) - start_;
      outline.push_back(
          first_lane(Vec3<Real>{p.x * axis_.x - p.y * axis_.y, p.x * axis_.y + p.y * axis_.x, 0.0F}));
    }
    return {.shapes = {outline}};
  }

 private:
  // In the shape's own frame.
  [[nodiscard]] Vec3<Real> local(const Vec3<Real>& place) const {
    return start_ +
           Vec3<Real>{place.x * axis_.x + place.y * axis_.y, place.y * axis_.x - place.x * axis_.y, 0.0F};
  }

  [[nodiscard]] Vec3<Real> from_core(const Vec3<Real>& p) const {
    return {p.x - clamped(p.x, -core_.x, core_.x), p.y - clamped(p.y, -core_.y, core_.y), 0.0F};
  }

  // The point where the outline faces this way.
  [[nodiscard]] Vec3<Real> on_outline(const Vec3<Real>& out) const {
    return Vec3<Real>{if_positive(out.x, core_.x, -core_.x), if_positive(out.y, core_.y, -core_.y), 0.0F} +
           out * rounding_;
  }

  Vec3<Real> axis_;
  Vec3<Real> core_;  // half the sides of the rectangle within the rounding
  Real rounding_;
  Vec3<Real> start_;
  Vec3<Real> last_;
  Real along_{};
  Coverage<Real> coverage_;
};

}  // namespace

TaskKind edge_task() {
  return task_kind<EdgeSettings, Edge>({.name = "edge", .unit = "m", .controllers = {Controller::Walker}});
}

}  // namespace fibra
