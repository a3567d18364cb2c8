#include "viewer/camera/vehicle.hpp"

#include <algorithm>

namespace fibra::viewer {
namespace {

constexpr float orbit_rate = 0.4F;         // rad/s
constexpr float lowest_elevation = 0.03F;  // rad

// Moves a critically damped spring's offset from rest, and its rate, on by `seconds`.
template <class Value>
void relax(Value& offset, Value& rate, float frequency, float seconds) {
  const Value push = (rate + offset * frequency) * seconds;
  const float decay = std::exp(-frequency * seconds);
  offset = (offset + push) * decay;
  rate = (rate - push * frequency) * decay;
}

float radius_of(const Focus& focus) {
  float squared = 1e-6F;
  for (const Point point : focus.points)
    squared = greater(squared, dot(point - focus.centre, point - focus.centre));
  return std::sqrt(squared);
}

// The least distance at which no point lies further out than `reach`.
float distance_to_hold(std::span<const Point> points, const Lens& lens, float reach) {
  const float per_width = 2 * lens.focal_length / (reach * lens.frame.free_width());
  const float per_height = 2 * lens.focal_length / (reach * lens.frame.free_height());
  float distance = 1e-3F;
  for (const Point point : points) {
    const Point from = point - lens.view.focus;
    const float aside =
        greater(magnitude(dot(from, lens.right)) * per_width, magnitude(dot(from, lens.up)) * per_height);
    distance = greater(distance, aside - dot(from, lens.forward));
  }
  return distance;
}

// Apparent size goes nearly as one over distance, so that a few rounds are enough.
float distance_to_fill(std::span<const Point> points, Lens lens, float fill, float reach) {
  const float nearest = distance_to_hold(points, lens, reach);
  lens.view.distance = nearest;
  for (int round = 0; round < 3; ++round) {
    lens = Lens(lens.view, lens.frame);
    lens.view.distance =
        greater(nearest, lens.view.distance * std::pow(framing(points, lens).fill / fill, 0.85F));
  }
  return lens.view.distance;
}

// Midway between what the tallest and the flattest stride want, or else far enough for the widest.
float ideal_distance(const Focus& focus, Lens lens) {
  const float reach = greater(0.78F, focus.fill);
  float nearest = distance_to_fill(focus.points, lens, focus.fill, reach);
  float farthest = nearest;
  float holding = distance_to_hold(focus.points, lens, reach);
  lens.view.focus = {};
  for (const std::vector<Point>& stride : focus.strides) {
    const float distance = distance_to_fill(stride, lens, focus.fill, reach);
    nearest = lesser(nearest, distance);
    farthest = greater(farthest, distance);
    holding = greater(holding, distance_to_hold(stride, lens, reach));
  }
  // A body that tumbles from flat to tall needs the whole range of a good framing, which centres lower.
  const float tumbling = clamped((farthest / nearest - 1.4F) / 0.8F, 0.0F, 1.0F);
  return greater(std::sqrt(nearest * farthest) * (1 + 0.14F * tumbling), holding);
}

}  // namespace

Framing framing(std::span<const Point> points, const Lens& lens) {
  float top = INFINITY;
  float bottom = -INFINITY;
  float aside = 0;
  for (const Point point : points) {
    const Pixel pixel = lens.project(point);
    top = lesser(top, pixel.y);
    bottom = greater(bottom, pixel.y);
    aside = greater(aside, magnitude(pixel.x - lens.middle.x));
  }
  const float upright = greater(lens.middle.y - top, bottom - lens.middle.y);
  return {greater(bottom - top, 0) / lens.frame.free_height(),
          2 * greater(aside / lens.frame.free_width(), upright / lens.frame.free_height())};
}

void Vehicle::adjust(const Focus& focus, const Terrain<float>& terrain, const Frame& frame, Elapsed elapsed) {
  size_ = radius_of(focus);
  if (shot_ != focus.shot) jump_to(focus, frame);
  left_alone_ += elapsed.real;
  if (mode != CameraMode::Free) {
    // Small things tumble faster, as short pendulums swing faster.
    const float pace = clamped(std::sqrt(0.6F / size_), 0.8F, 4.0F);
    chase(focus.centre, pace, elapsed);
    if (left_alone_ > patience) frame_up(focus, frame, pace, elapsed);
  }
  last_centre_ = focus.centre;

  const Point eye = Lens(view_, frame).eye;
  const float least_rise = ground_at(terrain, eye.x, eye.y).height - view_.focus.z + 0.06F * view_.distance;
  view_.elevation = greater(view_.elevation, std::asin(clamped(least_rise / view_.distance, 0.0F, 1.0F)));
}

float Vehicle::ideal_elevation(const Focus& focus) const {
  if (mode == CameraMode::Top) return quarter_turn;
  return mode == CameraMode::Orbit ? lesser(focus.elevation, 0.8F) : focus.elevation;
}

void Vehicle::jump_to(const Focus& focus, const Frame& frame) {
  view_.focus = last_centre_ = focus.centre;
  velocity_ = drift_ = offset_ = {};
  zoom_rate_ = turn_rate_ = tilt_rate_ = 0;
  if (!placed_ || (mode != CameraMode::Free && left_alone_ > patience)) {
    if (!placed_ || mode != CameraMode::Orbit) view_.azimuth = focus.azimuth;
    view_.elevation = ideal_elevation(focus);
    view_.distance = ideal_distance(focus, Lens(view_, frame));
  }
  shot_ = focus.shot;
  placed_ = true;
}

// The focus coasts at the body's smoothed velocity, so that it does not lag, and a spring does the rest.
void Vehicle::chase(Point centre, float pace, Elapsed elapsed) {
  if (elapsed.staged > 0) {
    const Point velocity = (centre - last_centre_) * (1 / elapsed.staged);
    const Point before = drift_;
    drift_ += (velocity - drift_) * -std::expm1(-2.5F * pace * elapsed.staged);
    drift_.z = 0;  // coasting on a bounce would make it larger
    view_.focus += (before + drift_) * (0.5F * elapsed.staged);
  }
  if (left_alone_ > patience) offset_ = offset_ * std::exp(-2 * elapsed.real);
  Point lag = view_.focus - centre - offset_;
  const float astray = lesser(length(lag) / (0.15F * view_.distance), 1);  // the spring stiffens with it
  relax(lag, velocity_, (3.5F + 9 * astray) * pace, greater(elapsed.real, elapsed.staged));
  view_.focus = centre + offset_ + lag;
}

void Vehicle::frame_up(const Focus& focus, const Frame& frame, float pace, Elapsed elapsed) {
  const float authority = lesser((left_alone_ - patience) / 1.5F, 1);  // it takes over gently
  if (mode == CameraMode::Orbit) {
    turn_rate_ += (orbit_rate - turn_rate_) * -std::expm1(-2 * elapsed.real);
    view_.azimuth += turn_rate_ * elapsed.real;
  } else {
    float off_bearing = std::remainder(view_.azimuth - focus.azimuth, 4 * quarter_turn);
    relax(off_bearing, turn_rate_, 2.5F * authority, elapsed.real);
    view_.azimuth = focus.azimuth + off_bearing;
  }
  float off_elevation = view_.elevation - ideal_elevation(focus);
  relax(off_elevation, tilt_rate_, 3.5F * authority, elapsed.real);
  view_.elevation = lesser(ideal_elevation(focus) + off_elevation, quarter_turn);

  // Lazy while the framing is good, so that it does not pump with each stride, and brisk when it is not.
  const Lens lens(view_, frame);
  const float ideal = ideal_distance(focus, lens);
  float off_distance = std::log(view_.distance / ideal);
  const float urgency = 1.6F + lesser((off_distance < 0 ? 130.0F : 90.0F) * off_distance * off_distance, 12);
  relax(off_distance, zoom_rate_, urgency * pace * authority * authority,
        greater(elapsed.real, elapsed.staged));
  view_.distance = ideal * std::exp(off_distance);

  // The last resort, for a leap or a fall that outruns the springs.
  if (left_alone_ < patience + 3 || magnitude(off_elevation) > 0.05F) return;
  const float edge = greater(0.98F, focus.fill);
  view_.distance = clamped(view_.distance, distance_to_fill(focus.points, lens, 1.48F * focus.fill, edge),
                           distance_to_fill(focus.points, lens, 0.515F * focus.fill, edge));
}

void Vehicle::turn(float right, float down) {
  view_.azimuth -= right;
  view_.elevation = clamped(view_.elevation + down, lowest_elevation, quarter_turn);
  left_alone_ = zoom_rate_ = turn_rate_ = tilt_rate_ = 0;
}

void Vehicle::pan(Point by) {
  view_.focus += by;
  offset_ += by;
  turn(0, 0);
}

void Vehicle::zoom(float factor) {
  view_.distance = clamped(view_.distance * factor, lesser(0.02F * size_, view_.distance),
                           greater(200 * size_, view_.distance));
  turn(0, 0);
}

}  // namespace fibra::viewer
