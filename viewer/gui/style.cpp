#include "viewer/gui/style.hpp"

#include <algorithm>
#include <cstring>

#include "base/files.hpp"

namespace fibra::viewer {
namespace {

void add_font(const std::string& file, float pixels, const ImWchar* characters) {
  const std::string bytes = read_file(std::filesystem::path(FIBRA_FONT_FOLDER) / file);
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  void* owned_by_atlas = std::memcpy(ImGui::MemAlloc(bytes.size()), bytes.data(), bytes.size());
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(owned_by_atlas, static_cast<int>(bytes.size()),
                                             std::round(pixels), &config, characters);
}

void write_labels(const Sketch& sketch) {
  ImDrawList& page = *ImGui::GetBackgroundDrawList();
  std::vector<ImVec4> taken;
  for (const Label& label : sketch.labels()) {
    const Pixel at = sketch.lens().project(label.at);
    const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
    const ImVec2 corner(at.x - size.x / 2, at.y - size.y);
    const ImVec4 box(corner.x - 0.3F * em(), corner.y - 1, corner.x + size.x + 0.3F * em(), at.y + 1);
    const auto overlaps = [&](const ImVec4& other) {
      return box.x < other.z && other.x < box.z && box.y < other.w && other.y < box.w;
    };
    if (at.depth <= 0 || std::ranges::any_of(taken, overlaps)) continue;
    taken.push_back(box);
    page.AddRectFilled({box.x, box.y}, {box.z, box.w}, packed(paper.faded(0.75F)), 0.3F * em());
    page.AddText(corner, packed(ink), label.text.c_str());
  }
}

void write_caption(const Caption& caption, const Sketch& sketch, const std::string& error) {
  ImDrawList& page = *ImGui::GetBackgroundDrawList();
  const Frame& frame = sketch.lens().frame;
  const float margin = 1.2F * em();
  const float width = greater(frame.width - frame.covered_right - 2 * margin, em());
  const bool dark = sketch.backdrop().haze.green < 128;
  float y = 0.7F * em();
  // Each line has a plate of its own, so that it can be read over a body.
  const auto write = [&](const std::string& text, Font which, Colour colour, Colour plate) {
    if (text.empty()) return;
    ImFont& face = *font(which);
    const ImVec2 size = face.CalcTextSizeA(face.FontSize, FLT_MAX, width, text.c_str());
    const float pad = 0.2F * em();
    page.AddRectFilled({margin - 2 * pad, y}, {margin + size.x + 2 * pad, y + size.y + 2 * pad},
                       packed(plate), 1.5F * pad);
    page.AddText(&face, face.FontSize, {margin, y + pad}, packed(colour), text.c_str(), nullptr, width);
    y += size.y + 3 * pad;
  };
  const Colour plate = (dark ? sketch.backdrop().haze : paper).faded(0.7F);
  write(caption.headline, Font::Headline, dark ? paper : ink, plate);
  write(caption.detail, Font::Text, dark ? paper : ink, plate);
  write(caption.warning, Font::Text, ink, highlight);
  write(error, Font::Text, paper, ink);
}

}  // namespace

void set_style(float scale) {
  // Latin, Greek and Cyrillic for names, then punctuation and arrows.
  static constexpr std::array<ImWchar, 9> wide{0x20, 0x17F, 0x391, 0x45F, 0x2013, 0x2026, 0x2190, 0x2193, 0};
  add_font("DejaVuSans.ttf", 15 * scale, wide.data());
  add_font("DejaVuSans-Bold.ttf", 27 * scale, nullptr);
  add_font("DejaVuSansMono.ttf", 14 * scale, nullptr);
  ImGui::GetIO().IniFilename = nullptr;

  ImGui::StyleColorsLight();
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 6};
  style.WindowRounding = 8;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  const auto paint = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
  };
  paint({ImGuiCol_Text}, ink);
  paint({ImGuiCol_TextDisabled}, pale_ink);
  paint({ImGuiCol_WindowBg}, paper.faded(0.98F));
  paint({ImGuiCol_PopupBg}, paper);
  paint({ImGuiCol_ScrollbarBg}, paper.faded(0));
  paint({ImGuiCol_FrameBg, ImGuiCol_Button}, {230, 227, 220});
  paint({ImGuiCol_Header}, mix(paper, accent, 0.16F));
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, mix(paper, accent, 0.28F));
  paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, mix(paper, accent, 0.4F));
  paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg}, mix(paper, accent, 0.6F));
  paint({ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram}, accent);
}

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

void begin_card(const char* name, ImVec2 place, ImVec2 size, ImVec2 pivot) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

void write_over(Stage& stage, const Sketch& sketch, const std::string& error) {
  write_labels(sketch);
  write_caption(stage.caption(), sketch, error);
  stage.overlay(sketch.lens());
}

}  // namespace fibra::viewer
