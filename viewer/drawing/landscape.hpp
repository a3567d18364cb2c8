#pragma once

#include "viewer/drawing/sketch.hpp"

namespace fibra::viewer {

// The sky, far hills that show how the camera turns, and the floor around the focus.
void paint_landscape(const Lens& lens, const Backdrop& backdrop, Layers& layers);

}  // namespace fibra::viewer
