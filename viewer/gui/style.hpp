// The look of all text and panels, in the window and in rendered pictures.
#pragma once

#include <imgui.h>

#include "viewer/drawing/sketch.hpp"

namespace fibra::viewer {

// Strong red is kept for bars, and strong blue for cables.
inline constexpr Colour ink{44, 46, 54};
inline constexpr Colour pale_ink{112, 112, 116};
inline constexpr Colour paper{252, 251, 248};
inline constexpr Colour accent{30, 138, 124};
inline constexpr Colour highlight{255, 208, 48};

enum class Font { Text, Headline, Code };

// Loads the fonts. A scale of 1 suits a picture 720 pixels high.
void set_style(float scale);

[[nodiscard]] ImFont* font(Font which);
[[nodiscard]] inline float em() { return font(Font::Text)->FontSize; }  // the unit of all layout, in pixels

[[nodiscard]] inline ImU32 packed(Colour colour) {
  return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

// Begins a window that the user cannot move, with `pivot` of it (0 to 1 each way) at `place`.
// A side of 0 fits what is in it. End it with ImGui::End.
void begin_card(const char* name, ImVec2 place, ImVec2 size, ImVec2 pivot = {});

}  // namespace fibra::viewer
