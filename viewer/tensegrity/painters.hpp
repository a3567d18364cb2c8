#pragma once

#include "viewer/tensegrity/figure.hpp"

namespace fibra::viewer {

// With each painter that is switched on. A painter draws one aspect of a figure, such as its cables.
void paint_figure(const Figure& figure, Sketch& sketch);

// A switch for each painter, in the side panel.
void painter_panel();

}  // namespace fibra::viewer
