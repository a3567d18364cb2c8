// Keys and mouse. The panels are in panels.cpp.
#include "viewer/window/controls.hpp"

#include <algorithm>

#include "viewer/window/gallery.hpp"

namespace fibra::viewer {

void Controls::take(const Input& input) {
  if (input.kind == Input::Kind::KeyDown) {
    press_key(input.key >= 'A' && input.key <= 'Z' ? input.key - 'A' + 'a' : input.key);
  } else if (input.kind == Input::Kind::Scroll) {
    player_.vehicle.zoom(std::pow(0.88F, input.notches));
  } else if (input.kind != Input::Kind::KeyUp) {
    use_mouse(input);
  }
}

void Controls::press_key(int key) {
  const double now = player_.stage().time();
  switch (key) {
    case ' ':
      player_.paused = !player_.paused;
      break;
    case '.':
      step(1);
      break;
    case ',':
      step(-1);
      break;
    case keysym::right:
      player_.seek(now + 1);
      break;
    case keysym::left:
      if (player_.stage().timing().length > 0) player_.seek(now - 1);
      break;
    case keysym::end:
      player_.seek(std::max(now, player_.stage().timing().length));
      break;
    case keysym::home:
    case 'r':
      player_.restart();
      break;
    case '+':
    case '=':
      player_.speed = std::min(player_.speed * 2, fastest);
      break;
    case '-':
      player_.speed = std::max(player_.speed / 2, slowest);
      break;
    case 'c':
      player_.vehicle.mode =
          static_cast<CameraMode>((static_cast<int>(player_.vehicle.mode) + 1) % camera_names.size());
      break;
    case '1':
    case '2':
    case '3':
    case '4':
      session_.show_act(static_cast<Act>(key - '1'));
      break;
    case '[':
    case ']':
      session_.step_record(key == ']' ? 1 : -1);
      browse_gallery(key == ']' ? 1 : -1);
      break;
    case 'f':
      session_.follow(!session_.following());
      break;
    case 's':
      wants_screenshot = true;
      break;
    case keysym::tab:
      panels_ = !panels_;
      break;
    case keysym::f1:
    case '?':
    case 'h':
      help_ = !help_;
      break;
    case keysym::escape:
      wants_to_quit = !std::exchange(help_, false);
      break;
    case 'q':
      wants_to_quit = true;
      break;
    default:
      if (key < 0x80) player_.stage().key(static_cast<char>(key));
  }
}

// A stage with no end can go back only by running again from its start, which may be hours ago.
void Controls::step(int by) {
  player_.paused = true;
  const Timing timing = player_.stage().timing();
  if (by > 0 || timing.length > 0) player_.seek(player_.stage().time() + by * timing.step);
}

void Controls::browse_gallery(int by) {
  if (!session_.is_gallery()) return;
  const std::vector<Exhibit> list = exhibits();
  const auto present = std::ranges::find(list, session_.request().names[0], &Exhibit::name) - list.begin();
  session_.show({list[(present + by + list.size()) % list.size()].name}, Act::Trial);
}

void Controls::use_mouse(const Input& input) {
  Stage& stage = player_.stage();
  const auto touch = [&](Touch::Kind kind) {
    const Lens& lens = player_.lens();
    return stage.touch(
        {kind, {input.x, input.y}, lens.on_floor(input.x, input.y), input.shift, input.control, input.alt},
        lens);
  };
  if (input.kind == Input::Kind::Press && !pressed_) {
    pressed_ = pointer_ = input;
    dragged_ = false;
    holder_ = input.button == Input::Button::Left && touch(Touch::Kind::Press) ? &stage : nullptr;
  } else if (input.kind == Input::Kind::Move && pressed_) {
    if (holder_ == &stage)
      touch(Touch::Kind::Drag);
    else
      drag(input);
  } else if (input.kind == Input::Kind::Release && pressed_ && input.button == pressed_->button) {
    pressed_.reset();
    if (holder_ == &stage)
      touch(Touch::Kind::Release);
    else if (!dragged_ && input.button == Input::Button::Left)
      touch(Touch::Kind::Click);
  }
}

void Controls::drag(const Input& input) {
  constexpr float tremor = 4;  // pixels that a click may move
  dragged_ = dragged_ || std::hypot(input.x - pressed_->x, input.y - pressed_->y) > tremor;
  if (!dragged_) return;
  const Lens& lens = player_.lens();
  const float right = (input.x - pointer_.x) / lens.focal_length;
  const float down = (input.y - pointer_.y) / lens.focal_length;
  pointer_ = input;
  if (pressed_->button == Input::Button::Right) {
    player_.vehicle.pan((lens.up * down - lens.right * right) * lens.view.distance);
  } else {
    player_.vehicle.turn(5 * right, 5 * down);
  }
}

}  // namespace fibra::viewer
