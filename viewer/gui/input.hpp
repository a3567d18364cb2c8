#pragma once

#include <deque>
#include <vector>

namespace fibra::viewer {

// Keys are X11 keysyms, which for printing keys are their characters.
namespace keysym {
inline constexpr int tab = 0xFF09;
inline constexpr int escape = 0xFF1B;
inline constexpr int home = 0xFF50;
inline constexpr int left = 0xFF51;
inline constexpr int right = 0xFF53;
inline constexpr int end = 0xFF57;
inline constexpr int f1 = 0xFFBE;
}  // namespace keysym

struct Input {
  enum class Kind { Move, Press, Release, Scroll, KeyDown, KeyUp };
  enum class Button { Left, Right, Middle };

  Kind kind = Kind::Move;
  float x = 0;  // pixels from the top left
  float y = 0;
  Button button = Button::Left;
  float notches = 0;  // of the wheel, away from the user
  int key = 0;
  bool shift = false;
  bool control = false;
  bool alt = false;
};

// Tells Dear ImGui which of our keys edit text.
void map_editing_keys();

// Starts a frame of Dear ImGui with input from the front of the queue, and returns what it did not want.
// It samples buttons once a frame, so each frame takes one press or release at most, and no click is lost.
std::vector<Input> begin_gui_frame(std::deque<Input>& queue);

}  // namespace fibra::viewer
