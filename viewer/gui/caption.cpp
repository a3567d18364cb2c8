#include "viewer/gui/caption.hpp"

#include <algorithm>

#include "viewer/gui/style.hpp"

namespace fibra::viewer {
namespace {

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
  const bool dark = sketch.backdrop().haze.dark();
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

void write_over(Stage& stage, const Sketch& sketch, const std::string& error) {
  write_labels(sketch);
  write_caption(stage.caption(), sketch, error);
  stage.overlay(sketch.lens());
}

}  // namespace fibra::viewer
