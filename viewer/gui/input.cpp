#include "viewer/gui/input.hpp"

#include <imgui.h>

#include <array>
#include <utility>

namespace fibra::viewer {
namespace {

// Dear ImGui has 512 slots for keys. The keysyms of keys that print nothing are 0xFF00 and up.
int slot_of(int key) { return key >= 0xFF00 ? 256 + (key & 0xFF) : key & 0xFF; }

bool is_key(const Input& input) {
  return input.kind == Input::Kind::KeyDown || input.kind == Input::Kind::KeyUp;
}

// False once this frame can take no more.
bool feed(const Input& input, ImGuiIO& io) {
  io.KeyShift = input.shift;
  io.KeyCtrl = input.control;
  io.KeyAlt = input.alt;
  if (is_key(input)) {
    const bool down = input.kind == Input::Kind::KeyDown;
    io.KeysDown[slot_of(input.key)] = down;
    if (down && input.key >= ' ' && input.key < 0x100) io.AddInputCharacter(input.key);
    return !down;
  }
  if (input.kind == Input::Kind::Scroll) {
    io.MouseWheel += input.notches;
    return true;
  }
  io.MousePos = {input.x, input.y};
  if (input.kind == Input::Kind::Move) return true;
  io.MouseDown[static_cast<int>(input.button)] = input.kind == Input::Kind::Press;
  return false;
}

}  // namespace

void map_editing_keys() {
  constexpr std::array<std::pair<int, int>, 9> keys{{{ImGuiKey_LeftArrow, keysym::left},
                                                     {ImGuiKey_RightArrow, keysym::right},
                                                     {ImGuiKey_Home, keysym::home},
                                                     {ImGuiKey_End, keysym::end},
                                                     {ImGuiKey_Escape, keysym::escape},
                                                     {ImGuiKey_Backspace, 0xFF08},
                                                     {ImGuiKey_Enter, 0xFF0D},
                                                     {ImGuiKey_KeyPadEnter, 0xFF8D},
                                                     {ImGuiKey_Delete, 0xFFFF}}};
  for (const auto& [name, key] : keys) ImGui::GetIO().KeyMap[name] = slot_of(key);
}

std::vector<Input> begin_gui_frame(std::deque<Input>& queue) {
  ImGuiIO& io = ImGui::GetIO();
  std::vector<Input> taken;
  for (bool room = true; room && !queue.empty(); queue.pop_front()) {
    // A slider must see where a drag went before it sees the release.
    const bool moved = !taken.empty() && taken.back().kind == Input::Kind::Move;
    if (moved && queue.front().kind == Input::Kind::Release) break;
    room = feed(queue.front(), io);
    taken.push_back(queue.front());
  }
  ImGui::NewFrame();
  std::erase_if(taken, [&](const Input& input) {
    if (is_key(input)) return io.WantTextInput;
    return io.WantCaptureMouse && (input.kind == Input::Kind::Press || input.kind == Input::Kind::Scroll);
  });
  return taken;
}

}  // namespace fibra::viewer
