#pragma once

#include <numbers>
#include <optional>

#include "physics/vec3.hpp"

namespace fibra::viewer {

inline constexpr float quarter_turn = std::numbers::pi_v<float> / 2;  // rad

// Where the camera stands. It has no roll, so the horizon is always level.
struct PointOfView {
  Point focus{};
  float distance = 1;             // m, from the focus to the eye
  float azimuth = -quarter_turn;  // rad: the eye's bearing from the focus. From here x runs to the right.
  float elevation = 0;            // rad: a quarter turn looks straight down
};

// The picture, in pixels. The focus appears in the middle of what panels leave free.
struct Frame {
  int width = 1280;
  int height = 720;
  float covered_left = 0;
  float covered_right = 0;
  float covered_bottom = 0;

  [[nodiscard]] float free_width() const { return greater(width - covered_left - covered_right, 1); }
  [[nodiscard]] float free_height() const { return greater(height - covered_bottom, 1); }
};

struct Pixel {
  float x = 0;      // from the left
  float y = 0;      // from the top
  float depth = 0;  // m ahead of the eye; negative behind it
};

// Turns places into pixels, and back.
struct Lens {
  Lens() : Lens({}, {}) {}
  Lens(const PointOfView& from, const Frame& into);

  [[nodiscard]] float depth(Point at) const { return dot(at - eye, forward); }
  [[nodiscard]] float metres_per_pixel(Point at) const { return greater(depth(at), near()) / focal_length; }
  [[nodiscard]] Pixel project(Point at) const;
  [[nodiscard]] Point ray(float x, float y) const;                      // of unit length
  [[nodiscard]] std::optional<Point> on_floor(float x, float y) const;  // on z = 0; none in the sky
  [[nodiscard]] float near() const { return view.distance * 0.02F; }
  [[nodiscard]] float far() const { return view.distance * 400; }

  PointOfView view;
  Frame frame;
  Point forward;
  Point right;
  Point up;
  Point eye;
  float focal_length;  // pixels
  Pixel middle;        // where the focus appears
};

}  // namespace fibra::viewer
