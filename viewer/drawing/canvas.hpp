#pragma once

#include <memory>
#include <span>

#include "viewer/drawing/sketch.hpp"

namespace osg {
class Node;
}

namespace fibra::viewer {

// A picture that lies on the floor.
class Canvas {
 public:
  // It covers the rectangle between two corners. Unless `smooth`, its pixels show as squares.
  Canvas(int width, int height, Point lower_left, Point upper_right, bool smooth);
  ~Canvas();

  // The lowest row first. Asking for them marks the picture as changed.
  [[nodiscard]] std::span<Colour> pixels();

  // Blends a thin line into the picture. What falls outside is lost.
  void stroke(Point from, Point to, Colour colour);

  [[nodiscard]] osg::Node* node() const;

 private:
  struct Parts;

  int width_;
  int height_;
  Point origin_;
  Point size_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace fibra::viewer
