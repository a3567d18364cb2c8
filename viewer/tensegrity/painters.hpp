#pragma once

#include <memory>

#include "viewer/tensegrity/figure.hpp"

namespace fibra::viewer {

// Draws one aspect of a figure.
class Painter {
 public:
  virtual ~Painter() = default;
  virtual void paint(const Figure& figure, Sketch& sketch) const = 0;
};

struct PainterEntry {
  std::string name;
  std::shared_ptr<const Painter> painter;
  bool on = true;
};

// The painters of every tensegrity. A task adds its own here; each can be switched in the side panel.
[[nodiscard]] std::vector<PainterEntry>& painters();

void paint_figure(const Figure& figure, Sketch& sketch);

// A switch for each painter, in the side panel.
void painter_panel();

}  // namespace fibra::viewer
