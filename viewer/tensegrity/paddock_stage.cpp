// Several champions in one world.
#include <algorithm>

#include "viewer/tensegrity/painters.hpp"

#include "viewer/gui/widgets.hpp"
#include "viewer/tensegrity/stages.hpp"
#include "viewer/tensegrity/task_painters.hpp"

namespace fibra::viewer {
namespace {

class PaddockStage : public Stage {
 public:
  explicit PaddockStage(PaddockScene scene) : scene_(std::move(scene)), creatures_(scene_.grow()) {
    for (const Tensegrity& creature : creatures_)
      figures_.emplace_back(creature.body().structure).show_muscles(creature);
    begin();
  }

  void advance(double seconds) override {
    time_ += seconds;
    while (paddock_->tick() < time_ * ticks_per_second - 1e-6) paddock_->step();
    if (paddock_->physics().diverged()) return;
    for (std::size_t i = 0; i < figures_.size(); ++i) {
      const Paddock::Member& member = paddock_->members()[i];
      std::ranges::copy(paddock_->physics().pose().subspan(member.first_joint, figures_[i].pose.size()),
                        figures_[i].pose.begin());
      if (paddock_->tick() > 0) figures_[i].feel(paddock_->physics(), member.first_cable);
    }
  }

  void restart() override { begin(); }
  [[nodiscard]] double time() const override { return time_; }

  [[nodiscard]] Focus focus() const override {
    Focus focus{.points = {paddock_->scenery().lamps[0].at}, .fill = 0.7F, .elevation = 0.55F};
    for (const Figure& figure : figures_)
      focus.points.insert(focus.points.end(), figure.pose.begin(), figure.pose.end());
    for (const Figure& figure : figures_)
      focus.centre += figure.centre() * (1.0F / static_cast<float>(figures_.size()));
    return focus;
  }

  [[nodiscard]] Backdrop backdrop() const override {
    return backdrop_for(creatures_[0].body().structure.width(), scene_.paddock.physics.floor);
  }

  [[nodiscard]] Caption caption() const override {
    return {"Paddock", "Eyes see the lamp, and feelers follow the others' trails",
            paddock_->physics().diverged() ? "The motion has diverged" : ""};
  }

  void paint(Sketch& sketch) override {
    paint_scenery(paddock_->scenery(), figures_[0].thickness, sketch);
    for (std::size_t i = 0; i < figures_.size(); ++i) {
      paint_figure(figures_[i], sketch);
      if (const auto& helm = paddock_->members()[i].helm; helm && paddock_->tick() > 0)
        paint_sensors(*helm, figures_[i], sketch);
    }
  }

  void panel() override {
    constexpr std::array<std::string_view, 6> shown{"paddock.spacing",    "paddock.lamp_distance",
                                                    "paddock.lamp_speed", "paddock.trail_width",
                                                    "paddock.trail_life", "physics.gravity"};
    if (edit_settings(scene_.paddock, shown)) begin();
    painter_panel();
  }

  bool touch(const Touch& touch, const Lens& lens) override {
    if (touch.kind == Touch::Kind::Drag && touch.floor) paddock_->move_lamp(*touch.floor);
    return touch.kind == Touch::Kind::Press && over_lamp(paddock_->scenery(), touch.pixel, lens);
  }

  [[nodiscard]] std::vector<Hint> hints() const override {
    return {{"drag the lamp", "move it, by its foot"}};
  }

 private:
  void begin() {
    paddock_ = std::make_unique<Paddock>(creatures_, scene_.paddock, scene_.seed);
    time_ = 0;
    PaddockStage::advance(0);
  }

  PaddockScene scene_;
  std::vector<Tensegrity> creatures_;
  std::vector<Figure> figures_;
  std::unique_ptr<Paddock> paddock_;
  double time_ = 0;
};

}  // namespace

std::unique_ptr<Stage> scene_stage(const PaddockScene& scene) {
  return std::make_unique<PaddockStage>(scene);
}

}  // namespace fibra::viewer
