#include <thread>

#include "viewer/drawing/display.hpp"
#include "viewer/gui/caption.hpp"
#include "viewer/gui/widgets.hpp"
#include "viewer/window/controls.hpp"
#include "viewer/window/shadow_budget.hpp"

namespace fibra::viewer {
namespace {

using Clock = Player::Clock;
using namespace std::chrono_literals;

double seconds_since(Clock::time_point then) {
  return std::chrono::duration<double>(Clock::now() - then).count();
}

void save_screenshot(const Image& image, Controls& controls) {
  const std::string file = unused_file_name("fibra", ".png");
  try {
    write_png(file, image);
    controls.announce("Saved " + file);
  } catch (const std::runtime_error& fault) {
    controls.announce(fault.what());
  }
}

void show_frame(Session& session, Controls& controls, Display& display, double elapsed) {
  constexpr double longest_stride = 0.1;  // s: after a stall, the motion goes on from where it was
  Player& player = session.player;
  const std::vector<Input> inputs = display.begin_frame(elapsed);
  try {
    for (const Input& input : inputs) controls.take(input);
  } catch (const std::runtime_error& fault) {
    session.error = fault.what();
  }
  session.refresh(elapsed);
  controls.draw();
  player.frame = controls.frame(display.size());
  player.advance(std::min(elapsed, longest_stride), Clock::now() + 100ms);

  const Sketch& sketch = player.paint();
  osg::Node* node = player.stage().node();
  write_over(player.stage(), sketch, session.error);
  const bool shoots = std::exchange(controls.wants_screenshot, false);
  Image image;
  display.end_frame(sketch, node, shoots ? &image : nullptr);
  if (shoots) save_screenshot(image, controls);
  display.set_title(session.title());
}

}  // namespace

Visit view(const Request& request, Size size) {
  const Clock::time_point start = Clock::now();
  Session session(request);
  Player& player = session.player;
  Display display(Display::Kind::Window, size);
  Controls controls(session);
  show_frame(session, controls, display, 0);
  const double first_frame_seconds = seconds_since(start);

  ShadowBudget budget;
  int frames = 0;
  Clock::time_point last = Clock::now();
  for (; !display.closed() && !controls.wants_to_quit; ++frames) {
    // A still picture needs few frames, which leaves the cores to a run.
    const bool still =
        player.paused && player.vehicle.mode != CameraMode::Orbit && display.idle_seconds() > 8;
    std::this_thread::sleep_until(last + (still ? 100ms : 16ms));
    const double elapsed = seconds_since(std::exchange(last, Clock::now()));
    show_frame(session, controls, display, elapsed);
    if (!controls.chose_shadows) player.shadows = budget.allows_shadows_after(seconds_since(last));
  }

  const Caption caption = player.stage().caption();
  return {.title = session.title(),
          .caption = fmt::format("{}\n{}\n{}", caption.headline, caption.detail, caption.warning),
          .error = session.error,
          .seconds = player.stage().time(),
          .speed = player.speed,
          .paused = player.paused,
          .camera = player.vehicle.mode,
          .shadows = player.shadows,
          .first_frame_seconds = first_frame_seconds,
          .frames_per_second = frames / (seconds_since(start) - first_frame_seconds)};
}

}  // namespace fibra::viewer
