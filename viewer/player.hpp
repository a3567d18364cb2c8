#pragma once

#include <chrono>
#include <memory>

#include "viewer/camera/vehicle.hpp"

namespace fibra::viewer {

// A stage, its clock and its camera: all that the window and `render` have in common.
class Player {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Player(std::unique_ptr<Stage> stage) { play(std::move(stage)); }

  double speed = 1;
  bool paused = false;
  bool repeats = false;
  bool shadows = true;
  bool plain = false;  // the stage's overlay is not shown
  Frame frame;
  Vehicle vehicle;

  void play(std::unique_ptr<Stage> stage);

  // A stage that cannot keep up falls behind at the deadline, so that the window stays alive.
  void advance(double real_seconds, Clock::time_point deadline = Clock::time_point::max());
  void seek(double seconds);
  void restart();

  [[nodiscard]] const Sketch& paint();
  [[nodiscard]] Stage& stage() const { return *stage_; }
  [[nodiscard]] const Lens& lens() const { return sketch_.lens(); }  // of the last painting

 private:
  [[nodiscard]] bool ended() const;
  void adjust_camera(Elapsed elapsed);

  std::unique_ptr<Stage> stage_;
  Sketch sketch_;
  double rest_ = 0;  // s since the stage ended
};

}  // namespace fibra::viewer
