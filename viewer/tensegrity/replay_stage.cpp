#include <algorithm>

#include "viewer/gui/style.hpp"
#include "viewer/gui/widgets.hpp"
#include "viewer/tensegrity/genome_card.hpp"
#include "viewer/tensegrity/painters.hpp"
#include "viewer/tensegrity/replay.hpp"
#include "viewer/tensegrity/stages.hpp"
#include "viewer/tensegrity/task_painters.hpp"

namespace fibra::viewer {
namespace {

class ReplayStage : public Stage {
 public:
  explicit ReplayStage(const Subject& subject)
      : replay_(subject),
        genome_(subject, replay_.creature().explain()),
        width_(replay_.creature().body().structure.width()) {
    if (subject.as_stored()) held_out_ = subject.champion->held_out.mean;
    const Scenery layout = scenery();
    const bool props = replay_.figure().pose.size() > replay_.figure().creature_joints;
    if (props || !layout.trails.empty() || !layout.shapes.empty()) goal_bearing_ = replay_.heading();
    for (const Scenery::Lamp& lamp : layout.lamps) goal_bearing_ = std::atan2(lamp.at.y, lamp.at.x);
  }

  void advance(double seconds) override { replay_.seek(replay_.time() + seconds); }
  void seek(double seconds) override { replay_.seek(seconds); }
  void restart() override { replay_.restart(); }
  [[nodiscard]] double time() const override { return replay_.time(); }
  [[nodiscard]] bool grows_and_races() const override { return true; }
  [[nodiscard]] Timing timing() const override {
    return {.length = replay_.altered() ? 0 : replay_.length(), .poster = replay_.length() / 2};
  }

  // From the side and a little ahead: the creature crosses to the right, and its track runs into the
  // distance.
  [[nodiscard]] Focus focus() const override {
    Focus focus = replay_.focus();
    focus.azimuth = replay_.heading() - 0.68F * quarter_turn;
    if (goal_bearing_) {  // from behind and above instead, to see what it steers for
      focus.azimuth = *goal_bearing_ - 1.7F * quarter_turn;
      focus.elevation = 0.3F;
    }
    focus.covered_left = shows_genome_ ? GenomeCard::share_of_width : 0;
    return focus;
  }

  [[nodiscard]] Backdrop backdrop() const override {
    Backdrop backdrop = backdrop_for(width_, replay_.physics().floor);
    backdrop.terrain = replay_.terrain();
    return backdrop;
  }

  [[nodiscard]] Caption caption() const override {
    const Task& task = replay_.creature().rules().task;
    std::string headline = task.name;
    if (replay_.altered()) {
      headline = "Free play";
    } else if (held_out_ || replay_.outcome()) {
      headline = fmt::format("{:.2f} {}", held_out_ ? *held_out_ : replay_.outcome()->score, task.unit);
      if (!task.is_speed) headline += " in " + task.name;
    }
    return {headline, replay_.recorded() ? "" : genome_.explanation().summary, replay_.warning()};
  }

  void paint(Sketch& sketch) override {
    genome_.light(replay_.figure());
    paint_figure(replay_.figure(), sketch);
  }

  void overlay(const Lens& lens) override {
    if (shows_genome_) genome_.draw(lens.frame);
  }

  void panel() override {
    if (ImGui::CollapsingHeader("Score", ImGuiTreeNodeFlags_DefaultOpen)) score_panel();
    if (replay_.live() && ImGui::CollapsingHeader("Meddle", ImGuiTreeNodeFlags_DefaultOpen)) meddle_panel();
    painter_panel();
  }

  bool touch(const Touch& touch, const Lens& lens) override {
    if (replay_.recorded()) return false;
    if (touch.kind == Touch::Kind::Press) return over_lamp(scenery(), touch.pixel, lens);
    if (touch.kind == Touch::Kind::Drag && touch.floor) replay_.move_lamp(*touch.floor);
    if (touch.kind != Touch::Kind::Click) return false;
    if (touch.shift) {
      const auto off_pointer = [&](Point joint) {
        const Pixel at = lens.project(joint);
        return std::hypot(at.x - touch.pixel.x, at.y - touch.pixel.y);
      };
      const std::span<const Point> joints = replay_.figure().creature();
      poke(std::ranges::min_element(joints, {}, off_pointer) - joints.begin(),
           lens.ray(touch.pixel.x, touch.pixel.y));
    } else {
      genome_.pick(part_at(replay_.figure(), lens, touch.pixel));
      shows_genome_ = shows_genome_ || genome_.has_pick();
    }
    return false;
  }

  void key(char letter) override {
    if (letter == 'p') poke(0, {-std::sin(replay_.heading()), std::cos(replay_.heading()), 0});
    if (letter == 'w' && !replay_.recorded()) toggle_genome();
  }

  [[nodiscard]] std::vector<Hint> hints() const override {
    return {{"click a part", "show its words"},
            {"W", "show or hide the words"},
            {"P, shift-click", "poke the creature"},
            {"drag a lamp", "move it, by its foot"}};
  }

 private:
  [[nodiscard]] Scenery scenery() const {
    const Trial* trial = replay_.figure().trial;
    return trial == nullptr ? Scenery() : trial->episode().scenery();
  }

  void toggle_genome() {
    shows_genome_ = !shows_genome_;
    genome_.pick(std::nullopt);
  }

  // Hard enough to lift the body by about half its width.
  void poke(int joint, Point along) {
    constexpr float gravity = 9.81F;
    replay_.poke(joint, Point{0.6F * along.x, 0.6F * along.y, 1} * std::sqrt(gravity * width_));
  }

  void score_panel() {
    const Task& task = replay_.creature().rules().task;
    if (held_out_) paragraph(fmt::format("Held-out mean: {:.3f} {}", *held_out_, task.unit));
    if (replay_.altered()) return note("Free play has no score.");
    const Trial* trial = replay_.figure().trial;
    if (replay_.outcome()) {
      paragraph(fmt::format("This {} trial: {:.3f} {}", task.name, replay_.outcome()->score, task.unit));
      std::string measures = "The first of the held-out trials";
      for (const Measure& measure : replay_.outcome()->measures) {
        measures += fmt::format("\n{}: {:.3g} {}", measure.name, measure.value, measure.unit);
      }
      tip(measures);
    } else {
      paragraph(fmt::format("So far: {:.3f} {}", trial->score(), task.unit));
    }
    if (time() < replay_.creature().rules().trial.warmup) return note("Warming up");
    note(fmt::format("{:.2f} m from the start", horizontal_length(replay_.figure().centre())));
  }

  void meddle_panel() {
    constexpr std::array<std::string_view, 4> live{"physics.floor", "physics.gravity", "physics.damping",
                                                   "physics.drag"};
    PhysicsSettings physics = replay_.physics();
    if (edit_settings(physics, live)) replay_.change(physics);
    if (ImGui::Button("Poke")) key('p');
    ImGui::SameLine();
    if (ImGui::Button(shows_genome_ ? "Hide words" : "Show words")) toggle_genome();
  }

  Replay replay_;
  GenomeCard genome_;
  float width_;
  std::optional<double> held_out_;
  std::optional<float> goal_bearing_;  // rad, in a task with something to make for
  bool shows_genome_ = false;
};

}  // namespace

std::unique_ptr<Stage> replay_stage(const Subject& subject) { return std::make_unique<ReplayStage>(subject); }

}  // namespace fibra::viewer
