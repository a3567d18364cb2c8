// The painters of tasks with something to sense.
#pragma once

#include "viewer/tensegrity/painters.hpp"
#include "world/tensegrity/task.hpp"

namespace fibra::viewer {

[[nodiscard]] std::shared_ptr<const Painter> scenery_painter();  // lamps, trails and shapes on the floor
[[nodiscard]] std::shared_ptr<const Painter> sensor_painter();   // eyes and feelers, lit by what they read

// The same, for figures that are in no trial. `thickness` is a bar's radius.
void paint_scenery(const Scenery& scenery, float thickness, Sketch& sketch);
void paint_sensors(const Helm<float>& helm, const Figure& figure, Sketch& sketch);

// Whether the pointer is within a lamp's ring.
[[nodiscard]] bool over_lamp(const Scenery& scenery, Pixel pixel, const Lens& lens);

}  // namespace fibra::viewer
