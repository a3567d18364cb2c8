// The painters of tasks with something to sense.
#pragma once

#include "viewer/tensegrity/figure.hpp"
#include "world/tensegrity/task.hpp"

namespace fibra::viewer {

// Lamps, trails and shapes on the floor. `thickness` is a bar's radius.
void paint_scenery(const Scenery& scenery, float thickness, Sketch& sketch);

// Eyes and feelers, lit by what they read.
void paint_sensors(const Helm<float>& helm, const Figure& figure, Sketch& sketch);

// Whether the pointer is within a lamp's ring.
[[nodiscard]] bool over_lamp(const Scenery& scenery, Pixel pixel, const Lens& lens);

}  // namespace fibra::viewer
