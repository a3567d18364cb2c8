#pragma once

#include "viewer/gui/input.hpp"
#include "viewer/window/session.hpp"

namespace fibra::viewer {

// The window's keys, mouse and panels.
class Controls {
 public:
  explicit Controls(Session& session) : session_(session), player_(session.player) {}

  void take(const Input& input);
  void draw();

  // The picture of this size, less what the panels cover.
  [[nodiscard]] Frame frame(Size size) const;

  // Shown for a few seconds.
  void announce(std::string news);

  bool wants_screenshot = false;
  bool wants_to_quit = false;
  bool chose_shadows = false;  // so the window must leave them be

 private:
  void press_key(int key);
  void use_mouse(const Input& input);
  void drag(const Input& input);
  void step(int by);
  void browse_gallery(int by);

  void transport_bar();
  void side_panel();
  void camera_row();
  void gallery();
  void help();

  Session& session_;
  Player& player_;
  bool panels_ = true;
  bool help_ = false;
  std::string news_;
  double news_until_ = 0;

  std::optional<Input> pressed_;  // while a button is held on the picture
  Input pointer_;
  bool dragged_ = false;
  const Stage* holder_ = nullptr;  // the stage that took the press
};

inline constexpr double slowest = 1.0 / 16;
inline constexpr double fastest = 16;

}  // namespace fibra::viewer
