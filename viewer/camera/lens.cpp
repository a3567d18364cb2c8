#include "viewer/camera/lens.hpp"

namespace fibra::viewer {

Lens::Lens(const PointOfView& from, const Frame& into) : view(from), frame(into) {
  constexpr float half_view = 0.364F;  // tan 20°, above and below the focus
  const Point bearing{std::cos(view.azimuth), std::sin(view.azimuth), 0};
  forward = bearing * -std::cos(view.elevation) - Point{0, 0, std::sin(view.elevation)};
  right = {-bearing.y, bearing.x, 0};
  up = cross(right, forward);
  eye = view.focus - forward * view.distance;
  middle = {frame.covered_left + frame.free_width() / 2, frame.free_height() / 2, view.distance};
  focal_length = middle.y / half_view;
}

Pixel Lens::project(Point at) const {
  const float pixels_per_metre = 1 / metres_per_pixel(at);
  return {middle.x + dot(at - eye, right) * pixels_per_metre, middle.y - dot(at - eye, up) * pixels_per_metre,
          depth(at)};
}

Point Lens::ray(float x, float y) const {
  return unit(forward * focal_length + right * (x - middle.x) + up * (middle.y - y));
}

std::optional<Point> Lens::on_floor(float x, float y) const {
  const Point along = ray(x, y);
  if (along.z * far() > -eye.z) return std::nullopt;
  const Point at = eye - along * (eye.z / along.z);
  return Point{at.x, at.y, 0};
}

}  // namespace fibra::viewer
