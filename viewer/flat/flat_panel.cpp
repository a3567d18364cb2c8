// The parts of the side panel that every flat world has.
#include <imgui.h>

#include "base/files.hpp"
#include "viewer/flat/flat_stage.hpp"
#include "viewer/gui/widgets.hpp"

namespace fibra::viewer {
namespace {

bool shapes_the_start(std::string_view key) {
  constexpr std::array<std::string_view, 6> keys{"world.width",  "world.height",  "agents.count",
                                                 "agents.start", "agents.spread", "walker.surface"};
  return std::ranges::count(keys, key) > 0 || key.starts_with("types.") || key.ends_with(".exclusive");
}

// A file may ask for far more than a slider should reach by a slip of the hand.
void narrow(Key& key) {
  const auto* whole = std::get_if<std::int64_t>(&key.value);
  const auto* number = std::get_if<double>(&key.value);
  if (whole != nullptr) key.range.high = std::min(key.range.high, std::max<double>(1 << 20, *whole));
  if (number != nullptr) key.range.high = std::min(key.range.high, std::max(100.0, *number));
}

}  // namespace

bool FlatStage::section(const char* name, bool open) {
  return ImGui::CollapsingHeader(name, open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

void FlatStage::edit(std::initializer_list<std::string_view> prefixes) {
  FlatScene scene = next_start_.value_or(named_.scene);
  const Settings none;
  Keys listed(none);
  scene.describe(listed);
  for (const std::string_view prefix : prefixes) {
    for (Key key : listed.all()) {
      if (!key.name.starts_with(prefix)) continue;
      narrow(key);
      if (!edit_keys({&key, 1})) continue;
      const Settings change{{key.name, key.value}};
      Keys changed(change);
      scene.describe(changed);
      if (!key.name.starts_with("view.")) meddle();
      if (next_start_ || shapes_the_start(key.name)) {
        next_start_ = scene;
      } else {
        named_.scene = scene;
        tune();
      }
    }
  }
}

void FlatStage::edit_colour(const char* label, Rgb& colour) {
  std::array<float, 3> shares{};
  std::ranges::transform(colour, shares.begin(), [](std::uint8_t level) { return level / 255.0F; });
  if (!ImGui::ColorEdit3(label, shares.data(), ImGuiColorEditFlags_NoInputs)) return;
  std::ranges::transform(shares, colour.begin(), [](float share) { return std::lround(255 * share); });
}

void FlatStage::save() {
  const std::string file = unused_file_name(named_.scene.kind(), ".toml");
  write_file(file, to_toml(named_));
  saved_as_ = file;
}

void FlatStage::panel() {
  if (next_start_ && !ImGui::IsAnyItemActive()) begin(*std::exchange(next_start_, std::nullopt));

  constexpr Tool follow{"Follow", "a click makes the camera follow the nearest agent; so does Ctrl-click"};
  constexpr int tools_a_line = 3;
  const float column = ImGui::GetContentRegionAvail().x / tools_a_line;
  for (int i = 0; i <= tools().size(); ++i) {
    const Tool& tool = i < tools().size() ? tools()[i] : follow;
    if (i % tools_a_line > 0) ImGui::SameLine(ImGui::GetCursorStartPos().x + i % tools_a_line * column);
    ImGui::RadioButton(tool.name, &tool_, i);
    tip(tool.help);
  }
  if (ImGui::Button("Save scene")) save();
  tip("W. Writes the settings and all that you have placed to a new TOML file in the working folder");
  if (!saved_as_.empty()) {
    ImGui::SameLine();
    note(saved_as_);
  }
  if (look().follow >= 0) {
    if (ImGui::Button("Whole field")) look().follow = -1;
    keep_up();
  }
  own_panel();
}

}  // namespace fibra::viewer
