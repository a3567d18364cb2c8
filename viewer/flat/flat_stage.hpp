// What the stages of the flat worlds share: the clock, the camera's focus, tools, settings and saving.
#pragma once

#include "lab/scene/scene_file.hpp"
#include "viewer/drawing/canvas.hpp"
#include "viewer/stage.hpp"
#include "world/flat/mask.hpp"

namespace fibra::viewer {

inline constexpr float metres_per_cell = 0.02F;
inline constexpr Colour wall_colour{78, 82, 96};

struct Tool {
  const char* name;
  const char* help;
};

[[nodiscard]] inline Colour colour_of(const Rgb& rgb) { return {rgb[0], rgb[1], rgb[2]}; }

// One of ten colours that stand apart on a dark ground.
[[nodiscard]] Colour distinct_colour(int index);

// It has no world until the first restart().
class FlatStage : public Stage {
 public:
  explicit FlatStage(NamedScene named) : named_(std::move(named)), caption_{named_.name} {}

  // A scene runs for ever. A trial ends, and is the scored one only while nobody meddles.
  void play_as_trial_of(const Subject& subject);

  void advance(double seconds) override;
  void restart() override { begin(named_.scene); }
  [[nodiscard]] double time() const override { return time_; }
  [[nodiscard]] Timing timing() const override;
  [[nodiscard]] Focus focus() const override;
  [[nodiscard]] Backdrop backdrop() const override;
  [[nodiscard]] Caption caption() const override;
  void paint(Sketch& sketch) override;
  [[nodiscard]] osg::Node* node() override { return canvas_ ? canvas_->node() : nullptr; }
  void panel() override;
  bool touch(const Touch& touch, const Lens& lens) override;
  void key(char letter) override;
  [[nodiscard]] std::vector<Hint> hints() const override;

 protected:
  template <class World>
  [[nodiscard]] World& world_as() const {
    return static_cast<World&>(*world_);
  }
  template <class Settings>
  [[nodiscard]] Settings& settings_as() {
    return std::get<Settings>(named_.scene.world);
  }
  [[nodiscard]] Look& look() { return named_.scene.look; }
  [[nodiscard]] const Look& look() const { return named_.scene.look; }

  // A place in cells from the field's lower left corner, on the floor or above it.
  [[nodiscard]] Point place_of(Vec2 cells, double height = 0) const;
  [[nodiscard]] Point place_of(const Agent& agent, double height = 0) const {
    return place_of(cells_of(agent), height);
  }
  [[nodiscard]] Canvas& canvas() { return *canvas_; }
  void lay_canvas(int width, int height, Vec2 from, Vec2 to, bool smooth);
  void remove_canvas() { canvas_.reset(); }
  void paint_body(Sketch& sketch, const Agent& agent, double radius, Colour colour) const;
  void paint_border(Sketch& sketch) const;
  void paint_ring(Sketch& sketch, const Disc& disc, Colour colour) const;

  // Call it when the user has changed the world or its settings.
  void meddle();
  void restart_with_new_seed();

  // Sliders for the keys that start with one of `prefixes`. Those that shape the start restart the world when
  // the slider is let go; the rest act at once.
  void edit(std::initializer_list<std::string_view> prefixes);
  static void edit_colour(const char* label, Rgb& colour);
  [[nodiscard]] static bool section(const char* name, bool open = true);

 private:
  [[nodiscard]] virtual std::span<const Tool> tools() const = 0;
  virtual bool use_tool(int tool, const Touch& touch, Vec2 cells) = 0;  // true takes a press
  virtual void own_panel() = 0;
  virtual void paint_world(Sketch& sketch) = 0;
  virtual void tune() = 0;  // hands the settings to the running world
  virtual void started() = 0;
  virtual void stepped() {}
  [[nodiscard]] virtual std::string cast() const = 0;  // "16000 particles"
  [[nodiscard]] virtual Vec2 cells_of(const Agent& agent) const { return {agent.x, agent.y}; }
  [[nodiscard]] virtual std::optional<Agent> find_agent(int id) const;

  void begin(const FlatScene& scene);
  void follow_nearest(Vec2 cells);
  void keep_up();
  void save();

  NamedScene named_;
  Caption caption_;  // less its detail
  bool trial_ = false;
  std::unique_ptr<FlatWorld> world_;
  std::unique_ptr<Canvas> canvas_;
  double time_ = 0;
  int tool_ = 0;
  Vec2 pointer_;                         // at the last touch
  std::optional<FlatScene> next_start_;  // while a slider that needs a restart is held
  std::optional<Vec2> followed_;
  int shot_ = 0;
  std::string saved_as_;
  std::string measures_;
  std::optional<std::int64_t> measures_step_;
};

[[nodiscard]] std::unique_ptr<FlatStage> mould_stage(const NamedScene& named);
[[nodiscard]] std::unique_ptr<FlatStage> vehicle_stage(const NamedScene& named);
[[nodiscard]] std::unique_ptr<FlatStage> walker_stage(const NamedScene& named);

}  // namespace fibra::viewer
