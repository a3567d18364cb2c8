// The painters of tasks with something to sense.
#pragma once

#include "viewer/tensegrity/painters.hpp"

namespace fibra::viewer {

[[nodiscard]] std::shared_ptr<const Painter> scenery_painter();  // lamps, trails and shapes on the floor
[[nodiscard]] std::shared_ptr<const Painter> sensor_painter();   // eyes and feelers, lit by what they read

}  // namespace fibra::viewer
