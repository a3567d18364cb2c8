#include <imgui.h>

#include <numbers>

#include "viewer/flat/flat_stage.hpp"
#include "viewer/gui/widgets.hpp"
#include "world/flat/mould/mould_world.hpp"

namespace fibra::viewer {
namespace {

constexpr Colour food_colour{150, 235, 110};
constexpr Colour emitter_colour{240, 140, 200};
constexpr int few_particles = 1000;  // are each drawn, since their trail may be too faint to see
constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

enum MouldTool { Grow, Kill, Emitter, Food, Wall, Erase };
constexpr std::array<Tool, 6> mould_tools{{
    {"Grow", "a click grows a cluster of radius r"},
    {"Kill", "kills the mould and its emitters; so does Shift-click"},
    {"Emitter", "a click places an emitter; so does Alt-click"},
    {"Food", "a click places food"},
    {"Wall", "draws walls"},
    {"Erase", "rubs out walls and food"},
}};

class MouldStage : public FlatStage {
 public:
  explicit MouldStage(const NamedScene& named) : FlatStage(named), usual_count_(settings().field.count) {
    read_form();
  }

 private:
  [[nodiscard]] MouldWorld& mould() const { return world_as<MouldWorld>(); }
  [[nodiscard]] MouldScene& settings() { return settings_as<MouldScene>(); }
  [[nodiscard]] std::span<const Tool> tools() const override { return mould_tools; }
  [[nodiscard]] std::optional<Agent> find_agent(int id) const override { return mould().agent(id); }
  [[nodiscard]] std::string cast() const override {
    return fmt::format("{} particles", mould().population());
  }

  void tune() override {
    mould().tune(settings());
    read_form();
  }

  void started() override {
    const auto [width, height, count] = mould().field();
    lay_canvas(width, height, {}, {1.0 * width, 1.0 * height}, true);
  }

  bool use_tool(int tool, const Touch& touch, Vec2 cells) override {
    const int used = touch.shift ? Kill : touch.alt ? Emitter : tool;
    const bool brush = used == Kill || used == Wall || used == Erase;
    if (touch.kind == Touch::Kind::Release || (!brush && touch.kind != Touch::Kind::Click)) return false;
    const Disc disc{cells.x, cells.y, widen(look().brush)};
    if (used == Grow) mould().add_cluster(disc);
    if (used == Kill) mould().kill(disc);
    if (used == Emitter) mould().add_emitter(disc);
    if (used == Food) mould().add_food(disc);
    if (used == Wall) mould().add_wall(disc);
    if (used == Erase) mould().erase(disc);
    settings() = mould().scene();
    meddle();
    return true;
  }

  // Each species is a linear gradient from the background to its colour.
  void paint_world(Sketch& sketch) override {
    const std::span<Colour> pixels = canvas().pixels();
    std::vector<std::uint8_t> brightest(pixels.size());
    for (int species = 0; species < mould().species(); ++species) {
      std::array<Colour, 256> gradient;
      const Colour full = species == 0 ? colour_of(look().trail) : distinct_colour(species);
      for (int level = 0; level < 256; ++level)
        gradient[level] = mix(colour_of(look().background), full, level / 255.0F);
      const std::vector<std::uint8_t> map = mould().trail_map(species);
      for (std::size_t cell = 0; cell < map.size(); ++cell) {
        if (map[cell] >= brightest[cell]) pixels[cell] = gradient[brightest[cell] = map[cell]];
      }
    }
    const Mask food = mould().food();
    const Mask& walls = mould().walls();
    for (std::size_t cell = 0; cell < pixels.size(); ++cell) {
      if ((food.cells[cell] | walls.cells[cell]) != 0)
        pixels[cell] = food.cells[cell] != 0 ? food_colour : wall_colour;
    }
    paint_border(sketch);
    if (mould().population() <= few_particles) {
      for (const Agent& agent : mould().agents())
        sketch.floor_disc(place_of(agent), 0.6F * metres_per_cell, distinct_colour(9));
    }
    for (const auto& emitter : settings().dish.emitters)
      paint_ring(sketch, Disc::from_row(emitter), emitter_colour);
  }

  void own_panel() override {
    if (settings().is_slime()) {
      slime_panel();
    } else {
      physarum_panel();
    }
    if (section("Dish", false))
      edit({"world.", "agents.spread", "agents.emitter_rate", "agents.limit", "food."});
    if (!section("Colours", !settings().is_slime())) return;
    edit_colour("background", look().background);
    ImGui::SameLine();
    edit_colour("trail", look().trail);
  }

  void slime_panel() {
    if (ImGui::Button("CLEAR")) clear();
    tip("Removes all slime and its emitters");
    ImGui::SameLine();
    if (ImGui::Button("RANDOM")) scatter_afresh();
    tip("Starts again with slime in new random places");
    ImGui::SameLine();
    if (ImGui::Button("UPDATE")) update();
    tip("Applies the five numbers typed below");

    ImGui::PushItemWidth(0.4F * ImGui::GetContentRegionAvail().x);
    const auto box = [](const char* label, float& number) {
      ImGui::InputFloat(label, &number, 0, 0, "%.4g");
    };
    box("r, in cells", form_.radius);
    box("decayT, a share", form_.decay);
    box(radians_ ? "SA, in radians###SA" : "SA, in degrees###SA", form_.sensor_angle);
    box(radians_ ? "RA, in radians###RA" : "RA, in degrees###RA", form_.rotation_angle);
    box("SS, in cells", form_.step);
    ImGui::PopItemWidth();
    if (ImGui::Checkbox("angles in radians", &radians_)) read_form();
    if (section("Sliders", false)) edit({"agents.count", "slime."});
  }

  void physarum_panel() {
    if (ImGui::Button("Random")) {
      const bool exclusive = settings().physarum.exclusive;
      settings().physarum = PhysarumSettings::random(draw(mould().steps(), ++randoms_, 0));
      settings().physarum.exclusive = exclusive;
      meddle();
      tune();
    }
    tip("Replaces the settings with random ones");
    ImGui::SameLine();
    if (ImGui::Button("Restart")) restart();
    tip("Starts again with these settings");
    ImGui::SameLine();
    if (ImGui::Button("Clear")) clear();
    if (section("Settings")) edit({"agents.count", "physarum.", "view.brush"});
  }

  void clear() {
    mould().kill({0, 0, 2 * any_place.high});
    settings() = mould().scene();
    if (settings().field.count > 0) usual_count_ = std::exchange(settings().field.count, 0);
    meddle();
    tune();
  }

  // The mould cuts the count down to what its walls leave room for.
  void scatter_afresh() {
    if (settings().field.count == 0)
      settings().field.count =
          usual_count_ > 0 ? usual_count_ : static_cast<int>(settings().field.cells() / 14);
    settings().dish.clusters.clear();
    tune();
    settings() = mould().scene();
    restart_with_new_seed();
  }

  void read_form() {
    const SlimeSettings& slime = settings().slime;
    const float unit = radians_ ? radians_per_degree : 1;
    form_ = {look().brush, slime.decay, slime.sensor_degrees * unit, slime.rotation_degrees * unit,
             slime.step};
  }

  void update() {
    const float unit = radians_ ? radians_per_degree : 1;
    const Settings typed{{"view.brush", widen(form_.radius)},
                         {"slime.decay", widen(form_.decay)},
                         {"slime.sensor_degrees", widen(form_.sensor_angle / unit)},
                         {"slime.rotation_degrees", widen(form_.rotation_angle / unit)},
                         {"slime.step", widen(form_.step)}};
    FlatScene scene{.world = settings(), .look = look()};
    Keys keys(typed);
    scene.describe(keys);
    settings() = std::get<MouldScene>(scene.world);
    look() = scene.look;
    meddle();
    tune();
  }

  struct Form {
    float radius, decay, sensor_angle, rotation_angle, step;
  };

  Form form_{};
  bool radians_ = false;
  int usual_count_;
  int randoms_ = 0;
};

}  // namespace

std::unique_ptr<FlatStage> mould_stage(const NamedScene& named) {
  return std::make_unique<MouldStage>(named);
}

}  // namespace fibra::viewer
