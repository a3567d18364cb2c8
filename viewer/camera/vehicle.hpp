#pragma once

#include "viewer/stage.hpp"
#include "viewer/viewer.hpp"

namespace fibra::viewer {

// Time since the last tick, in seconds.
struct Elapsed {
  float real = 0;
  float staged = 0;  // on the stage's clock, which may be paused, slow or fast
};

// Carries the point of view. Each of its parts is a critically damped spring, solved exactly, so that it
// neither jerks nor depends on the length of a tick.
class Vehicle {
 public:
  CameraMode mode = CameraMode::Follow;

  // Moves the point of view one step towards its ideal focus and distance.
  void adjust(const Focus& focus, const Terrain<float>& terrain, const Frame& frame, Elapsed elapsed);

  // The next adjustment goes straight to the ideal. A free camera keeps its angles and distance.
  void cut() { shot_.reset(); }

  // The mouse. The vehicle yields to it, and takes over again after `patience` unless it is free.
  void turn(float right, float down);  // rad
  void pan(Point by);
  void zoom(float factor);
  static constexpr float patience = 3;  // s

  [[nodiscard]] const PointOfView& view() const { return view_; }

 private:
  [[nodiscard]] float ideal_elevation(const Focus& focus) const;
  void jump_to(const Focus& focus, const Frame& frame);
  void chase(Point centre, float pace, Elapsed elapsed);
  void frame_up(const Focus& focus, const Frame& frame, float pace, Elapsed elapsed);

  PointOfView view_;
  std::optional<int> shot_;
  bool placed_ = false;
  float left_alone_ = 1e6F;  // s since the mouse last moved it
  float size_ = 1;           // m: the radius of what it shows

  Point last_centre_{};
  Point drift_{};   // m/s: the centre's velocity, smoothed
  Point offset_{};  // m: how far the mouse has panned

  Point velocity_{};
  float zoom_rate_ = 0;  // of the distance's logarithm
  float turn_rate_ = 0;
  float tilt_rate_ = 0;
};

// How the points appear. The first is the share of the free picture's height that they span. The second is
// how far the outermost lies from the middle: 1 at the edge.
struct Framing {
  float fill = 0;
  float reach = 0;
};
[[nodiscard]] Framing framing(std::span<const Point> points, const Lens& lens);

}  // namespace fibra::viewer
