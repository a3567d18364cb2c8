// The panels of Controls.
#include <imgui.h>
#include <imgui_internal.h>

#include "viewer/gui/style.hpp"
#include "viewer/gui/widgets.hpp"
#include "viewer/window/controls.hpp"
#include "viewer/window/gallery.hpp"
#include "viewer/window/run_panel.hpp"

namespace fibra::viewer {
namespace {

float margin() { return 0.6F * em(); }
float side_width() { return 19 * em(); }
float bar_height() {
  return em() + 2 * (ImGui::GetStyle().FramePadding.y + ImGui::GetStyle().WindowPadding.y);
}

// A button that stays down while it is the chosen one of its row.
bool tab(const std::string& label, bool chosen) {
  ImGui::PushStyleColor(ImGuiCol_Button,
                        ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
  const bool clicked = ImGui::Button(label.c_str());
  ImGui::PopStyleColor();
  ImGui::SameLine();
  return clicked;
}

bool button(const char* label, const std::string& explanation, float width = 0) {
  const bool clicked = ImGui::Button(label, {width, 0});
  tip(explanation);
  ImGui::SameLine();
  return clicked;
}

}  // namespace

Frame Controls::frame(Size size) const {
  if (!panels_) return {size.width, size.height};
  return {size.width, size.height, 0, side_width() + margin(), bar_height() + margin()};
}

void Controls::announce(std::string news) {
  news_ = std::move(news);
  news_until_ = ImGui::GetTime() + 4;
}

void Controls::draw() {
  if (panels_) {
    transport_bar();
    side_panel();
  }
  if (help_) help();
  if (ImGui::GetTime() < news_until_) {
    begin_card("news", {player_.lens().middle.x, player_.frame.free_height() - margin()}, {}, {0.5F, 1});
    ImGui::TextUnformatted(news_.c_str());
    ImGui::End();
  }
}

void Controls::transport_bar() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  begin_card("transport", {margin(), screen.y - margin()}, {screen.x - 2 * margin(), bar_height()}, {0, 1});
  if (button(player_.paused ? "Play" : "Pause", "Space", 4 * em())) press_key(' ');
  if (button("Step", "The full stop steps on, and the comma back")) press_key('.');
  if (button("Restart", "R")) press_key('r');
  ImGui::SetNextItemWidth(6 * em());
  ImGui::SliderScalar("##speed", ImGuiDataType_Double, &player_.speed, &slowest, &fastest, "%.2f×",
                      ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  tip("Speed: + and -");
  ImGui::SameLine();

  const double start = 0;
  const double length = player_.stage().timing().length;
  double time = player_.stage().time();
  const float buttons = ImGui::CalcTextSize("ScreenshotHelp").x + 4 * ImGui::GetStyle().FramePadding.x +
                        2 * ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(-buttons);
  if (length == 0) {
    ImGui::LabelText("##time", "%.2f s", time);
  } else if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &time, &start, &length, "%.2f s")) {
    player_.paused = true;
    player_.seek(time);
  }
  ImGui::SameLine();
  if (button("Screenshot", "S")) press_key('s');
  if (button("Help", "H")) press_key('h');
  ImGui::End();
}

void Controls::side_panel() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, greater(screen.y - bar_height() - 3 * margin(), 0)});
  begin_card("side", {screen.x - margin(), margin()}, {side_width(), 0}, {1, 0});
  if (session_.offers(Act::Trial)) {
    constexpr std::array<const char*, 4> labels{"Trial", "Growth", "Race", "History"};
    for (const Act act : {Act::Trial, Act::Growth, Act::Race, Act::History}) {
      if (session_.offers(act) && tab(labels.at(static_cast<int>(act)), act == session_.request().act))
        session_.show_act(act);
    }
    ImGui::NewLine();
  }
  camera_row();
  if (session_.is_gallery()) gallery();
  if (session_.run()) run_panel(session_);
  try {
    player_.stage().panel();
  } catch (const std::runtime_error& fault) {
    session_.error = fault.what();
    ImGui::ErrorCheckEndWindowRecover(nullptr);
  }
  ImGui::End();
}

void Controls::camera_row() {
  for (std::size_t i = 0; i < camera_names.size(); ++i) {
    const auto mode = static_cast<CameraMode>(i);
    if (tab(camera_names[i], mode == player_.vehicle.mode)) player_.vehicle.mode = mode;
  }
  ImGui::TextDisabled("camera");
  const bool casts_shadows = player_.stage().backdrop().landscape;
  if (casts_shadows) chose_shadows = ImGui::Checkbox("shadows", &player_.shadows) || chose_shadows;
  if (player_.stage().timing().length == 0) return;
  if (casts_shadows) ImGui::SameLine();
  ImGui::Checkbox("repeat", &player_.repeats);
}

void Controls::gallery() {
  for (const bool scenes : {false, true}) {
    if (!ImGui::CollapsingHeader(scenes ? "Scenes" : "Creatures", ImGuiTreeNodeFlags_DefaultOpen)) continue;
    if (!ImGui::BeginTable(scenes ? "scenes" : "creatures", 2)) continue;
    for (const Exhibit& exhibit : exhibits()) {
      if (exhibit.scene != scenes) continue;
      ImGui::TableNextColumn();
      if (ImGui::Selectable(exhibit.name.c_str(), exhibit.name == session_.request().names[0]))
        session_.show({exhibit.name}, Act::Trial);
      tip(exhibit.summary);
    }
    ImGui::EndTable();
  }
}

void Controls::help() {
  std::vector<Hint> hints{{"Space", "play or pause"},
                          {", .", "one step back or on"},
                          {"← →", "one second back or on"},
                          {"R, End", "go to the start, or the end"},
                          {"- +", "half or twice the speed"},
                          {"drag", "turn the camera; with the right button, slide it"},
                          {"wheel", "move closer or further"},
                          {"C", "next camera: follow, orbit, top, free"},
                          {"1 2 3 4", "trial, growth, race, history"},
                          {"[ ]", "step through record holders, or the gallery"},
                          {"F", "follow a run's new champions"}};
  for (Hint& hint : player_.stage().hints()) hints.push_back(std::move(hint));
  hints.insert(hints.end(), {{"S", "save a screenshot"},
                             {"Tab", "hide or show the panels"},
                             {"H", "this help"},
                             {"Q, Esc", "quit"}});

  begin_card("help", {player_.lens().middle.x, player_.lens().middle.y}, {}, {0.5F, 0.5F});
  for (const Hint& hint : hints) {
    ImGui::TextUnformatted(hint.input.c_str());
    ImGui::SameLine(9 * em());
    ImGui::TextDisabled("%s", hint.effect.c_str());
  }
  ImGui::End();
}

}  // namespace fibra::viewer
