#include "viewer/drawing/sketch.hpp"

#include <algorithm>

#include "physics/geometry.hpp"
#include "viewer/drawing/landscape.hpp"

namespace fibra::viewer {
namespace {

constexpr Colour shade{52, 46, 58, 120};
constexpr std::array<std::array<float, 2>, 4> square{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

// A shadow's width at even steps along a shape, as a share of the shape's greatest.
constexpr std::array<float, 5> tapered{0.35F, 0.87F, 1, 0.87F, 0.35F};
constexpr std::array<float, 2> straight{1, 1};

// Zero stays zero, so a shape of no length draws nothing.
Point direction(Point along) { return along * (1 / std::sqrt(dot(along, along) + 1e-30F)); }

Point across_floor(Point along) { return direction({-along.y, along.x, 0}); }

// The sun has a width: the higher a thing is, the wider and paler its shadow.
float penumbra(float height, float radius) { return 0.02F * greater(height, 0) + 0.3F * radius; }

}  // namespace

void Sketch::begin(const Lens& lens, const Backdrop& backdrop, bool shadows) {
  lens_ = lens;
  backdrop_ = backdrop;
  flat_ = is_flat(backdrop.terrain);
  shadows_ = shadows && backdrop.landscape;
  for (auto* quads : {&layers_.sky, &layers_.floor, &layers_.marks, &layers_.lines}) quads->clear();
  layers_.solids.clear();
  labels_.clear();
  if (backdrop.landscape) paint_landscape(lens, backdrop, layers_);
}

// An ellipsoid is a stretched unit sphere. Undo the stretch, face the eye with a square, and stretch that.
void Sketch::spheroid(Point centre, Point axis, float half_length, float radius, Colour colour) {
  const float pixel = lens_.metres_per_pixel(centre);
  radius = greater(radius, 0.6F * pixel);
  const float slimness = radius / greater(half_length, 0.6F * pixel);
  const auto stretched = [&](Point p, float by) { return p + axis * (dot(p, axis) * (by - 1)); };

  const Point to_eye = lens_.eye - centre;
  const Point eye = stretched(to_eye, slimness);
  const float clearance = dot(eye, eye) - radius * radius;
  if (clearance <= 0) return;
  const Point out = unit(eye);
  const Point sideways = cross(out, axis);
  const Point across = dot(sideways, sideways) > 1e-8F ? unit(sideways) : perpendicular(out);
  const Point along = cross(across, out);

  // Brought forward, it hides the lines that end inside it. A ball comes further, to cap a bar's tip.
  const float nearer = 1 - radius * (0.5F + slimness) / length(to_eye);
  const Point middle = lens_.eye - to_eye * nearer;
  const float margin = 1 + pixel / radius;
  const float size = nearer * margin * radius * std::sqrt(dot(eye, eye) / clearance);
  const Point half_along = stretched(along, 1 / slimness) * size;
  const Point tilt_along = stretched(along, slimness) * margin;
  const Point facing = stretched(out, slimness);
  const auto corner = [&](float u, float v) {
    return LitVertex{middle + half_along * u + across * (size * v), colour, u * margin, v * margin,
                     tilt_along * u + across * (margin * v),        facing};
  };
  layers_.solids.push_back({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void Sketch::ellipsoid(Point tip, Point other_tip, float radius, Colour colour) {
  const Point axis = other_tip - tip;
  spheroid(tip + axis * 0.5F, direction(axis), length(axis) / 2, radius, colour);
  cast_shadow(tip, other_tip, radius, tapered);
}

void Sketch::ball(Point centre, float radius, Colour colour) {
  spheroid(centre, {0, 0, 1}, radius, radius, colour);
  if (!shadows_) return;
  const Point spot = shadow_of(centre);
  const float blur = penumbra(centre.z - spot.z, radius);
  floor_disc(spot, radius + blur, shade.faded(0.6F * radius / (radius + blur)), 2 * blur / (radius + blur));
}

void Sketch::face(const std::array<Point, 4>& corners, Point first_normal, Point last_normal, Colour colour) {
  auto& quad = layers_.solids.emplace_back();
  for (int i = 0; i < 4; ++i) quad[i] = {corners[i], colour, 0, 0, {}, i < 2 ? first_normal : last_normal};
}

void Sketch::cylinder(Point from, Point to, float radius, Colour colour) {
  const Point axis = direction(to - from);
  if (axis == Point{}) return;
  const int sides = radius > 12 * lens_.metres_per_pixel(from) ? 32 : 10;
  const Point first = perpendicular(axis);
  const Point second = cross(axis, first);
  Point last = first;
  for (int side = 1; side <= sides; ++side) {
    const float angle = 4 * quarter_turn * side / sides;
    const Point next = first * std::cos(angle) + second * std::sin(angle);
    const Point a = last * radius;
    const Point b = next * radius;
    face({from + a, to + a, to + b, from + b}, last, next, colour);
    face({from, from + a, from + b, from}, axis * -1, axis * -1, colour);
    face({to, to + a, to + b, to}, axis, axis, colour);
    last = next;
  }
  // A mesh has jagged edges, which a smooth outline covers.
  const Point edge = direction(cross(axis, from - lens_.eye)) * radius;
  for (const Point side : {edge, edge * -1}) {
    line(from + side, to + side, 0.7F * lens_.metres_per_pixel(from), mix(colour, {}, 0.35F));
  }
  cast_shadow(from, to, radius, straight);
}

void Sketch::box(Point centre, const std::array<Point, 3>& half_sides, Colour colour) {
  for (int side = 0; side < 6; ++side) {
    const Point out = half_sides[side % 3] * (side < 3 ? 1.0F : -1.0F);
    std::array<Point, 4> corners{};
    for (int i = 0; i < 4; ++i) {
      corners[i] = centre + out + half_sides[(side + 1) % 3] * square[i][0] +
                   half_sides[(side + 2) % 3] * square[i][1];
    }
    if (shadows_ && dot(out, towards_sun) > 0) {
      auto& quad = layers_.marks.emplace_back();
      for (int i = 0; i < 4; ++i) quad[i] = {shadow_of(corners[i]), shade.faded(0.7F), 0, 0, 0};
    }
    if (dot(out, lens_.eye - corners[0]) <= 0) continue;
    face(corners, direction(out), direction(out), colour);
    const auto lifted = [&](int i) { return corners[i % 4] + (lens_.eye - corners[i % 4]) * 0.01F; };
    for (int i = 0; i < 4; ++i) {
      line(lifted(i), lifted(i + 1), 0.7F * lens_.metres_per_pixel(corners[i]), mix(colour, {}, 0.35F));
    }
  }
}

void Sketch::line(Point from, Point to, float radius, Colour colour) {
  const float pixel = lens_.metres_per_pixel((from + to) * 0.5F);
  const float drawn = greater(radius, 0.5F * pixel);
  const float margin = 1 + pixel / drawn;
  const Point side = direction(cross(to - from, from - lens_.eye)) * (drawn * margin);
  const Colour faded = colour.faded(greater(radius / drawn, 0.4F));
  layers_.lines.push_back({{{from - side, faded, 0, -margin, 0},
                            {to - side, faded, 0, -margin, 0},
                            {to + side, faded, 0, margin, 0},
                            {from + side, faded, 0, margin, 0}}});
}

void Sketch::glow(Point centre, float radius, Colour colour) {
  auto& quad = layers_.lines.emplace_back();
  for (int i = 0; i < 4; ++i) {
    const auto [u, v] = square[i];
    quad[i] = {centre + (lens_.right * u + lens_.up * v) * radius, colour, u, v, 1};
  }
}

Point Sketch::dropped(Point at) const {
  return {at.x, at.y, flat_ ? 0 : ground_at(backdrop_.terrain, at.x, at.y).height};
}

Point Sketch::shadow_of(Point at) const {
  return dropped(at - towards_sun * (greater(at.z - dropped(at).z, 0) / towards_sun.z));
}

void Sketch::floor_path(std::span<const Point> path, float radius, Colour first, Colour last) {
  constexpr float margin = 1.5F;
  std::array<FlatVertex, 2> behind{};
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point along = path[std::min(i + 1, path.size() - 1)] - path[i == 0 ? 0 : i - 1];
    const Point across = across_floor(along);
    const float foreshortening = greater(length(cross(across, direction(path[i] - lens_.eye))), 0.1F);
    const Point side =
        across * (margin * greater(radius, 0.5F * lens_.metres_per_pixel(path[i]) / foreshortening));
    const Colour colour = mix(first, last, (i + 0.5F) / path.size());
    const std::array<FlatVertex, 2> here{
        {{dropped(path[i] - side), colour, 0, -margin, 0}, {dropped(path[i] + side), colour, 0, margin, 0}}};
    if (i > 0) layers_.marks.push_back({behind[0], here[0], here[1], behind[1]});
    behind = here;
  }
}

void Sketch::floor_ring(Point centre, float radius, float line_radius, Colour colour) {
  std::array<Point, 65> ring{};
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const float angle = 4 * quarter_turn * i / (ring.size() - 1);
    ring[i] = centre + Point{std::cos(angle), std::sin(angle), 0} * radius;
  }
  floor_path(ring, line_radius, colour, colour);
}

void Sketch::floor_disc(Point centre, float radius, Colour colour, float softness) {
  const float margin = softness > 0 ? 1 : 1.5F;  // a sharp edge needs room for its last half pixel
  auto& quad = layers_.marks.emplace_back();
  for (int i = 0; i < 4; ++i) {
    const float u = square[i][0] * margin;
    const float v = square[i][1] * margin;
    quad[i] = {dropped(centre + Point{u, v, 0} * radius), colour, u, v, softness};
  }
}

void Sketch::floor_polygon(std::span<const Point> convex_outline, Colour colour) {
  const auto vertex = [&](std::size_t i) { return FlatVertex{dropped(convex_outline[i]), colour, 0, 0, 0}; };
  for (std::size_t i = 2; i < convex_outline.size(); ++i)
    layers_.marks.push_back({vertex(0), vertex(i - 1), vertex(i), vertex(i)});
}

void Sketch::line_shadow(Point from, Point to, float radius) { cast_shadow(from, to, radius, straight); }

// Each shape's shadow is a soft ribbon on the floor, which touches few pixels where a shadow map touches all.
void Sketch::cast_shadow(Point from, Point to, float radius, std::span<const float> profile) {
  if (!shadows_) return;
  const float pixel = lens_.metres_per_pixel(from);
  if (radius < 0.5F * pixel) return;
  if (radius < 2 * pixel) profile = straight;
  const Point side = across_floor(shadow_of(to) - shadow_of(from));
  std::array<FlatVertex, 2> behind{};
  for (std::size_t i = 0; i < profile.size(); ++i) {
    const Point at = from + (to - from) * (static_cast<float>(i) / (profile.size() - 1));
    const Point spot = shadow_of(at);
    const float core = radius * profile[i];
    const float blur = penumbra(at.z - spot.z, radius) + pixel;
    const Point half = side * (core + blur);
    const Colour colour = shade.faded(core / (core + 0.6F * blur));
    const float softness = lesser(2 * blur / (core + blur), 1);
    const std::array<FlatVertex, 2> here{
        {{spot - half, colour, 0, -1, softness}, {spot + half, colour, 0, 1, softness}}};
    if (i > 0) layers_.marks.push_back({behind[0], here[0], here[1], behind[1]});
    behind = here;
  }
}

}  // namespace fibra::viewer
