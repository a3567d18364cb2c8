#include <imgui.h>

#include "viewer/flat/flat_stage.hpp"
#include "viewer/gui/widgets.hpp"

namespace fibra::viewer {
namespace {

constexpr std::size_t longest_trace = 6000;  // steps
constexpr double walker_radius = 1.3;        // cells

enum WalkerTool { Draw, RubOut };
constexpr std::array<Tool, 2> walker_tools{{
    {"Draw", "draws surface"},
    {"Rub out", "removes surface; so does Shift-drag"},
}};

class WalkerStage : public FlatStage {
 public:
  using FlatStage::FlatStage;

 private:
  [[nodiscard]] WalkerWorld& walkers() const { return world_as<WalkerWorld>(); }
  [[nodiscard]] WalkerScene& settings() { return settings_as<WalkerScene>(); }
  [[nodiscard]] std::span<const Tool> tools() const override { return walker_tools; }
  [[nodiscard]] std::string cast() const override {
    return fmt::format("{} walkers", walkers().field().count);
  }
  [[nodiscard]] Vec2 cells_of(const Agent& agent) const override {
    return {agent.x + walkers().field().width / 2.0, agent.y + walkers().field().height / 2.0};
  }

  void tune() override { walkers().tune(settings().rule); }

  void started() override {
    const auto [width, height, count] = walkers().field();
    lay_canvas(width, height, {}, {1.0 * width, 1.0 * height}, false);
    trace_.clear();
  }

  // The trace starts again when its walker wraps round the field.
  void stepped() override {
    if (!look().trace || walkers().field().count == 0) return trace_.clear();
    const Point at = place_of(walkers().agents().front());
    if (!trace_.empty() && length(at - trace_.back()) > 1.5F * settings().rule.step * metres_per_cell + 1e-4F)
      trace_.clear();
    if (trace_.size() == longest_trace) trace_.erase(trace_.begin());
    trace_.push_back(at);
  }

  bool use_tool(int tool, const Touch& touch, Vec2 cells) override {
    if (touch.kind == Touch::Kind::Release) return false;
    walkers().draw_surface({cells.x, cells.y, look().brush}, tool == Draw && !touch.shift);
    settings() = walkers().scene();
    return true;
  }

  void paint_world(Sketch& sketch) override {
    const Colour ground = mix(colour_of(look().background), colour_of(look().trail), 0.12F);
    const Colour surface = look().show_surface ? colour_of(look().trail) : ground;
    std::ranges::transform(walkers().surface().cells, canvas().pixels().begin(),
                           [&](std::uint8_t solid) { return solid != 0 ? surface : ground; });
    sketch.floor_path(trace_, 0.1F * metres_per_cell, distinct_colour(0), distinct_colour(0));
    const double radius = walker_radius * std::max(1.0, walkers().field().height / 180.0);
    for (const Agent& agent : walkers().agents())
      paint_body(sketch, agent, radius, distinct_colour(agent.id == 0 ? 0 : 1 + agent.id % 7));
  }

  void own_panel() override {
    if (ImGui::Button("Setup")) restart_with_new_seed();
    tip("Places the walkers afresh along the edge");
    ImGui::SameLine();
    if (ImGui::Button("Clear drawing")) {
      settings().walls.clear();
      restart();
    }
    edit({"agents.count", "walker.", "view.show_surface", "view.trace", "view.brush", "world."});
    edit_colour("surface colour", look().trail);
  }

  std::vector<Point> trace_;
};

}  // namespace

std::unique_ptr<FlatStage> walker_stage(const NamedScene& named) {
  return std::make_unique<WalkerStage>(named);
}

}  // namespace fibra::viewer
