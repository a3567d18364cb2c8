#include "viewer/gui/style.hpp"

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

}  // namespace fibra::viewer
