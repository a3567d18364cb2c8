// Three-bars drop one after another, each smaller than the last. Mass goes as span³ and a cable's pull as
// span, so the first slumps under its weight and the last rings like a solid thing.
#include <algorithm>

#include "viewer/gui/widgets.hpp"
#include "viewer/tensegrity/painters.hpp"
#include "viewer/tensegrity/stages.hpp"

namespace fibra::viewer {
namespace {

struct Dropped {
  Figure figure;
  std::unique_ptr<Judge> physics;
  Point place;  // on the floor
};

class ShrinkingStage : public Stage {
 public:
  explicit ShrinkingStage(const ShrinkingScene& scene) : scene_(scene) { drop_next(); }

  void advance(double seconds) override {
    time_ = std::min(time_ + seconds, length());
    for (; tick_ < time_ * ticks_per_second - 1e-6; ++tick_) {
      if (tick_ * tick_seconds >= bodies_.size() * scene_.interval && bodies_.size() < scene_.count)
        drop_next();
      // Those before the last three are left as they lie.
      for (Dropped& body : std::span(bodies_).last(std::min<std::size_t>(bodies_.size(), 3))) {
        body.physics->tick();
        if (body.physics->diverged()) continue;
        std::ranges::transform(body.physics->pose(), body.figure.pose.begin(),
                               [&](Point at) { return at + body.place; });
        body.figure.feel(*body.physics);
      }
    }
  }

  void restart() override {
    bodies_.clear();
    time_ = tick_ = 0;
    drop_next();
  }
  [[nodiscard]] double time() const override { return time_; }
  [[nodiscard]] Timing timing() const override {
    return {.length = length(), .poster = (std::floor(scene_.count / 2.0) + 0.9) * scene_.interval};
  }

  // The camera glides down the row at an even pace, past the place of each drop as it lands.
  [[nodiscard]] Focus focus() const override {
    const float along = clamped<float>(time_ / scene_.interval - 0.4F, 0, scene_.count - 1);
    const int behind = static_cast<int>(along);
    const float span = std::lerp(scene_.span(behind), scene_.span(behind + 1), along - behind);
    const Point spot{std::lerp(place_of(behind), place_of(behind + 1), along - behind), 0, 0};
    const Point top = spot + Point{0, 0, (scene_.drop + 0.9F) * span};
    return {.centre = spot + (top - spot) * 0.4F,
            .points = {spot, top},
            .fill = 0.7F,
            .azimuth = -0.72F * quarter_turn,
            .elevation = 0.2F};
  }

  [[nodiscard]] Backdrop backdrop() const override { return backdrop_for(2, scene_.physics.floor); }

  [[nodiscard]] Caption caption() const override {
    const Figure& figure = bodies_.back().figure;
    const float weight = figure.structure.bodies[0].mass() * scene_.physics.gravity;
    return {fmt::format("Bars {:.2f} m long", scene_.span(bodies_.size() - 1)),
            fmt::format("A bar weighs {:.3g} N, and a cable pulls {:.3g} N", weight, figure.mean_tension)};
  }

  void paint(Sketch& sketch) override {
    for (const Dropped& body : bodies_) paint_figure(body.figure, sketch);
  }

  void panel() override {
    constexpr std::array<std::string_view, 9> shown{
        "shrinking.first_span", "shrinking.last_span", "shrinking.count",
        "shrinking.interval",   "shrinking.drop",      "physics.floor",
        "physics.gravity",      "physics.damping",     "physics.drag"};
    if (edit_settings(scene_, shown)) restart();
    painter_panel();
  }

 private:
  [[nodiscard]] double length() const { return (scene_.count + 0.5) * scene_.interval; }

  [[nodiscard]] float place_of(int index) const {
    float x = 0;
    for (int i = 0; i < index; ++i) x += 0.7F * (scene_.span(i) + scene_.span(i + 1));
    return x;
  }

  void drop_next() {
    const int index = static_cast<int>(bodies_.size());
    const float span = scene_.span(index);
    const std::array overrides{fmt::format("body.span={}", clamped(span, 0.05F, 10.0F))};
    Dropped body{Figure(grow_tensegrity(find_subject("three-bar", overrides)).body().structure),
                 nullptr,
                 {place_of(index), 0, 0}};

    // Tilted, so that it lands on one foot and tumbles.
    constexpr float tilt = 0.25F;  // rad
    Start start;
    for (const Point at : body.figure.pose) {
      start.pose.push_back({at.x, at.y * std::cos(tilt) - at.z * std::sin(tilt),
                            at.y * std::sin(tilt) + at.z * std::cos(tilt) + (scene_.drop + 0.1F) * span});
    }
    // The floor's buffer zone is given for a span of 1, and would swallow the small ones whole.
    PhysicsSettings physics = scene_.physics;
    physics.buffer_depth *= span;
    body.physics = std::make_unique<Judge>(body.figure.structure, start, physics);
    std::ranges::transform(start.pose, body.figure.pose.begin(), [&](Point at) { return at + body.place; });
    bodies_.push_back(std::move(body));
  }

  ShrinkingScene scene_;
  std::vector<Dropped> bodies_;
  int tick_ = 0;
  double time_ = 0;
};

}  // namespace

std::unique_ptr<Stage> scene_stage(const ShrinkingScene& scene) {
  return std::make_unique<ShrinkingStage>(scene);
}

}  // namespace fibra::viewer
