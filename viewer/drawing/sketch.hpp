// What one frame shows, as plain quads. Painters fill it, and scene_graph.cpp hands it to OpenSceneGraph.
// Edges are smoothed in the shaders, which costs a software renderer far less than multisampling does.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "physics/terrain.hpp"
#include "viewer/camera/lens.hpp"

namespace fibra::viewer {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  [[nodiscard]] Colour faded(float share) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * share)};
  }
  [[nodiscard]] bool dark() const { return green < 128; }  // so text on it must be pale
  bool operator==(const Colour&) const = default;
};

[[nodiscard]] inline Colour mix(Colour from, Colour to, float share) {
  const auto channel = [=](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

// What lies behind everything else.
struct Backdrop {
  bool landscape = true;  // a tiled floor out to a horizon; without it, plain `haze` and no shadows
  Terrain<float> terrain;
  float tile = 1;  // m
  Colour ground{226, 220, 208};
  Colour haze{244, 241, 235};
};

// A quad is cut to the disc u² + v² < 1. With u = 0 throughout, that leaves a ribbon.
struct FlatVertex {
  Point at;
  Colour colour;
  float u, v;
  float softness;  // the share of the radius over which it fades; at least one pixel does
};

// The surface's normal is `tilt` + `facing` × √(1 − u² − v²), so that one quad can show an ellipsoid.
struct LitVertex {
  Point at;
  Colour colour;
  float u, v;
  Point tilt;
  Point facing;
};

template <class Vertex>
using Quads = std::vector<std::array<Vertex, 4>>;

// In the order of drawing.
struct Layers {
  Quads<FlatVertex> sky;
  Quads<FlatVertex> floor;
  Quads<FlatVertex> marks;  // on the floor
  Quads<LitVertex> solids;
  Quads<FlatVertex> lines;
};

struct Label {
  Point at;
  std::string text;
};

inline constexpr Point towards_sun{-0.28F, -0.21F, 0.9367F};

class Sketch {
 public:
  // Starts a new picture. The memory is kept from frame to frame.
  void begin(const Lens& lens, const Backdrop& backdrop, bool shadows);

  // Lit, and casting shadows.
  void ellipsoid(Point tip, Point other_tip, float radius, Colour colour);
  void ball(Point centre, float radius, Colour colour);
  void cylinder(Point from, Point to, float radius, Colour colour);
  void box(Point centre, const std::array<Point, 3>& half_sides, Colour colour);

  // Unlit. A line that would be thinner than a pixel is drawn paler instead.
  void line(Point from, Point to, float radius, Colour colour);
  void glow(Point centre, float radius, Colour colour);

  // Laid on the floor, under all of the above, whatever their z. A softness of 1 fades from the middle.
  void floor_path(std::span<const Point> path, float radius, Colour first, Colour last);
  void floor_ring(Point centre, float radius, float line_radius, Colour colour);
  void floor_disc(Point centre, float radius, Colour colour, float softness = 0);
  void floor_polygon(std::span<const Point> convex_outline, Colour colour);
  void line_shadow(Point from, Point to, float radius);

  void label(Point at, std::string text) { labels_.push_back({at, std::move(text)}); }

  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] const Backdrop& backdrop() const { return backdrop_; }
  [[nodiscard]] const Layers& layers() const { return layers_; }
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

 private:
  void spheroid(Point centre, Point axis, float half_length, float radius, Colour colour);
  [[nodiscard]] Point dropped(Point at) const;
  [[nodiscard]] Point shadow_of(Point at) const;
  void cast_shadow(Point from, Point to, float radius, std::span<const float> profile);
  void face(const std::array<Point, 4>& corners, Point first_normal, Point last_normal, Colour colour);

  Lens lens_;
  Backdrop backdrop_;
  bool flat_ = true;
  bool shadows_ = true;
  Layers layers_;
  std::vector<Label> labels_;
};

}  // namespace fibra::viewer
