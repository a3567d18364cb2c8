#include "viewer/flat/flat_stage.hpp"
#include "viewer/gui/style.hpp"
#include "viewer/gui/widgets.hpp"
#include "world/flat/vehicles/vehicle_world.hpp"

namespace fibra::viewer {
namespace {

constexpr Colour lamp_colour{255, 244, 214};
constexpr Colour anti_lamp_colour{170, 130, 230};
constexpr double bulb_radius = 5;      // cells
constexpr double track_pixels = 1536;  // along the longer side
constexpr double track_margin = 0.15;  // of the field, on each side

enum VehicleTool { MoveLamp, AddLamp };
constexpr std::array<Tool, 2> vehicle_tools{{
    {"Move", "drags a lamp; Shift-click removes one"},
    {"Lamp", "a click adds a lamp; so does Alt-click"},
}};

Colour colour_of_type(int type) { return distinct_colour(type - 1); }

class VehicleStage : public FlatStage {
 public:
  using FlatStage::FlatStage;

  [[nodiscard]] Focus focus() const override {
    Focus focus = FlatStage::focus();
    focus.covered_left = 0.09F;
    return focus;
  }

  // The key to the colours.
  void overlay(const Lens& lens) override {
    ImDrawList& page = *ImGui::GetBackgroundDrawList();
    const Colour pen = colour_of(look().background).dark() ? paper : ink;
    float y = lens.frame.free_height() - 2 * em();
    for (int type = vehicle_types; type >= 1; --type) {
      if (!present_[type]) continue;
      const std::string name = fmt::format("{} {}", type, name_of(static_cast<VehicleType>(type)).name);
      page.AddCircleFilled({1.55F * em(), y + 0.5F * em()}, 0.35F * em(), packed(colour_of_type(type)));
      page.AddText({2.3F * em(), y}, packed(pen.faded(0.85F)), name.c_str());
      y -= 1.25F * em();
    }
  }

 private:
  [[nodiscard]] VehicleWorld& vehicles() const { return world_as<VehicleWorld>(); }
  [[nodiscard]] VehicleScene& settings() { return settings_as<VehicleScene>(); }
  [[nodiscard]] std::span<const Tool> tools() const override { return vehicle_tools; }
  [[nodiscard]] std::string cast() const override {
    return fmt::format("{} vehicles", vehicles().field().count);
  }
  [[nodiscard]] Vec2 place_now(const Lamp& lamp) const { return lamp.at_step(vehicles().steps()).at; }

  void tune() override {
    vehicles().tune(settings());
    if (look().tracks != (node() != nullptr)) started();
  }

  void started() override {
    remove_canvas();
    if (!look().tracks) return;
    const Vec2 field{1.0 * vehicles().field().width, 1.0 * vehicles().field().height};
    const Vec2 pixels = field * (track_pixels / std::max(field.x, field.y));
    lay_canvas(static_cast<int>(std::ceil(pixels.x)), static_cast<int>(std::ceil(pixels.y)),
               field * -track_margin, field * (1 + track_margin), true);
    std::ranges::fill(canvas().pixels(), colour_of(look().background));
    before_ = vehicles().agents();
  }

  void stepped() override {
    if (node() == nullptr) return;
    const std::vector<Agent> now = vehicles().agents();
    for (const Agent& agent : now)
      canvas().stroke(place_of(before_[agent.id]), place_of(agent), colour_of_type(agent.kind).faded(0.7F));
    before_ = now;
  }

  bool use_tool(int tool, const Touch& touch, Vec2 cells) override {
    std::vector<Lamp>& lamps = settings().lamps;
    const auto gap = [&](const Lamp& lamp) { return (place_now(lamp) - cells).length(); };
    const auto nearest = std::ranges::min_element(lamps, {}, gap);
    const bool on_lamp =
        nearest != lamps.end() && gap(*nearest) < std::max(2 * bulb_radius, settings().field.width / 50.0);
    if (touch.kind == Touch::Kind::Press) {
      if (on_lamp) chosen_ = nearest - lamps.begin();
      return on_lamp && !touch.shift;
    }
    if (touch.kind == Touch::Kind::Drag && chosen_ < lamps.size()) {
      lamps[chosen_].centre = cells - (place_now(lamps[chosen_]) - lamps[chosen_].centre);
    } else if (touch.kind == Touch::Kind::Click && touch.shift && on_lamp) {
      lamps.erase(nearest);
    } else if (touch.kind == Touch::Kind::Click && (touch.alt || tool == AddLamp) &&
               lamps.size() < max_lamps) {
      chosen_ = lamps.size();
      lamps.push_back({.centre = cells, .lit_share = 0.7});
    } else {
      return false;
    }
    meddle();
    tune();
    return true;
  }

  void paint_lamp(Sketch& sketch, const Glow& glow) const {
    const Colour colour = glow.power < 0 ? anti_lamp_colour : lamp_colour;
    const float bulb = bulb_radius * metres_per_cell;
    const Point at = place_of(glow.at, bulb_radius);
    sketch.ball(at, bulb, glow.power == 0 ? wall_colour : colour);
    if (glow.power == 0) return;
    // A lover stops at this distance.
    const auto reach = static_cast<float>(std::sqrt(std::abs(glow.power))) * metres_per_cell;
    sketch.floor_disc(at, 4 * reach, colour.faded(0.12F), 1);
    sketch.floor_disc(at, 1.5F * reach, colour.faded(0.2F), 1);
    sketch.glow(at + Point{0, 0, bulb}, 2.6F * bulb, colour);
  }

  // Something for the eye to hold on to while the camera moves.
  static void paint_grid(Sketch& sketch) {
    constexpr float spacing = 25 * metres_per_cell;
    constexpr int reach = 12;
    const Point focus = sketch.lens().view.focus;
    const Point middle{spacing * std::round(focus.x / spacing), spacing * std::round(focus.y / spacing), 0};
    for (int row = -reach; row <= reach; ++row) {
      for (int column = -reach; column <= reach; ++column) {
        sketch.floor_disc(middle + Point{column * spacing, row * spacing, 0}, 0.5F * metres_per_cell,
                          wall_colour);
      }
    }
  }

  void paint_world(Sketch& sketch) override {
    const VehicleScene& scene = settings();
    if (look().follow >= 0) paint_grid(sketch);
    if (scene.fenced) paint_border(sketch);
    for (const Lamp& lamp : scene.lamps) paint_lamp(sketch, lamp.at_step(vehicles().steps()));
    present_ = {};
    const std::vector<Agent> agents = vehicles().agents();
    for (const Agent& agent : agents) {
      present_[agent.kind] = true;
      paint_body(sketch, agent, scene.radius, colour_of_type(agent.kind));
      if (!look().thread || agent.id == 0) continue;
      const Colour colour =
          mix(distinct_colour(1), distinct_colour(0), static_cast<float>(agent.id) / agents.size())
              .faded(0.6F);
      sketch.floor_path(std::array{place_of(agents[agent.id - 1]), place_of(agent)}, 0, colour, colour);
    }
  }

  void lamp_panel(Lamp& lamp) {
    const auto slider = [&](const char* label, double& value, double low, double high, const char* format) {
      if (!ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &low, &high, format,
                               ImGuiSliderFlags_AlwaysClamp))
        return;
      meddle();
      tune();
    };
    note(fmt::format("Lamp {} of {}; click another to choose it", chosen_ + 1, settings().lamps.size()));
    ImGui::PushItemWidth(0.52F * ImGui::GetContentRegionAvail().x);
    slider("power", lamp.power, -5000, 5000, "%.0f");
    slider("blink", lamp.blink_steps, 0, 3000, "%.0f steps");
    slider("lit share", lamp.lit_share, 0, 1, "%.2f");
    slider("phase", lamp.phase, 0, 1, "%.2f");
    slider("orbit radius", lamp.orbit_radius, 0, 300, "%.0f cells");
    slider("orbit", lamp.orbit_steps, -3000, 3000, "%.0f steps");
    ImGui::PopItemWidth();
  }

  void own_panel() override {
    if (ImGui::Button("New start")) restart_with_new_seed();
    tip("Starts again from another seed");
    edit({"view.tracks", "view.thread", "world.fenced"});
    if (section("Vehicles")) edit({"vehicles."});
    if (chosen_ >= settings().lamps.size()) chosen_ = 0;
    if (!settings().lamps.empty() && section("Lamp", false)) lamp_panel(settings().lamps[chosen_]);
    if (section("Start and types", false)) edit({"agents.", "types.", "world.width", "world.height"});
  }

  std::vector<Agent> before_;
  std::array<bool, vehicle_types + 1> present_{};
  std::size_t chosen_ = 0;
};

}  // namespace

std::unique_ptr<FlatStage> vehicle_stage(const NamedScene& named) {
  return std::make_unique<VehicleStage>(named);
}

}  // namespace fibra::viewer
