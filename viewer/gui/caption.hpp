// The text on a picture, in the window and in `render`.
#pragma once

#include "viewer/stage.hpp"

namespace fibra::viewer {

// The stage's caption, labels and overlay.
void write_over(Stage& stage, const Sketch& sketch, const std::string& error = "");

}  // namespace fibra::viewer
