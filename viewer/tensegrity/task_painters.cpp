#include "viewer/tensegrity/task_painters.hpp"

#include <algorithm>

#include "viewer/gui/style.hpp"

namespace fibra::viewer {
namespace {

constexpr Colour lamplight{255, 222, 110};
constexpr Colour scent{206, 186, 96};
constexpr Colour turf{150, 182, 128};

void outline(std::vector<Point> corners, float radius, Colour colour, Sketch& sketch) {
  corners.push_back(corners.at(0));
  sketch.floor_path(corners, radius, colour, colour);
}

// The ring is where it counts as reached.
void paint_lamp(const Scenery::Lamp& lamp, float thickness, Sketch& sketch) {
  sketch.floor_disc(lamp.at, 3 * lamp.goal_radius, lamplight.faded(0.7F), 1);
  sketch.floor_ring(lamp.at, lamp.goal_radius, 0.6F * thickness, scent);
  sketch.line({lamp.at.x, lamp.at.y, 0}, lamp.at, 0.5F * thickness, pale_ink);
  sketch.ball(lamp.at, 5 * thickness, lamplight);
  sketch.glow(lamp.at + unit(sketch.lens().eye - lamp.at) * (10 * thickness), 20 * thickness,
              lamplight.faded(0.85F));
}

}  // namespace

void paint_scenery(const Scenery& scenery, float thickness, Sketch& sketch) {
  for (const std::vector<Point>& shape : scenery.shapes) {
    sketch.floor_polygon(shape, turf.faded(0.4F));
    outline(shape, thickness, turf, sketch);
  }
  for (const Scenery::Path& trail : scenery.trails) {
    sketch.floor_path(trail.points, trail.half_width, scent.faded(0.3F), scent.faded(0.3F));
    sketch.floor_path(trail.points, thickness, scent, scent);
  }
  for (const Scenery::Lamp& lamp : scenery.lamps) paint_lamp(lamp, thickness, sketch);
}

void paint_sensors(const Helm<float>& helm, const Figure& figure, Sketch& sketch) {
  std::vector<int> bar_ends;
  for_each_shape(figure, [&](const Shape& shape, int bar) {
    if (bar >= 0) bar_ends.insert(bar_ends.end(), {shape.from, shape.to});
  });
  // Light spans decades, so eyes are shown against the brightest of them.
  float full = helm.pilot().controller == Controller::Vehicle ? 1e-9F : 1;
  for (const Sensation<float>& sensation : helm.sensations()) full = greater(full, sensation.reading);
  for (std::size_t i = 0; i < helm.sensations().size(); ++i) {
    const Sensation<float>& sensation = helm.sensations()[i];
    const Colour colour = mix(pale_ink, lamplight, clamped(sensation.reading / full, 0.0F, 1.0F));
    // A reading is some ticks old, so it is drawn from where its joint is now.
    const Point joint = figure.pose[bar_ends.at(helm.pilot().sensors[i])];
    const Point place = sensation.place + joint - sensation.joint;
    if (sensation.place != sensation.joint) sketch.line(joint, place, 0.15F * figure.thickness, pale_ink);
    sketch.ball(place, 1.8F * figure.thickness, colour);
  }
}

bool over_lamp(const Scenery& scenery, Pixel pixel, const Lens& lens) {
  const std::optional<Point> floor = lens.on_floor(pixel.x, pixel.y);
  return floor && std::ranges::any_of(scenery.lamps, [&](const Scenery::Lamp& lamp) {
           return horizontal_length(lamp.at - *floor) < lamp.goal_radius;
         });
}

}  // namespace fibra::viewer
