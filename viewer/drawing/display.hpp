#pragma once

#include <memory>

#include "viewer/drawing/image.hpp"
#include "viewer/drawing/sketch.hpp"
#include "viewer/gui/input.hpp"

namespace osg {
class Node;
}

namespace fibra::viewer {

// Where frames go: a window, or memory. It owns the OpenGL and Dear ImGui contexts, so have one at a time.
class Display {
 public:
  enum class Kind { Window, Memory };

  Display(Kind kind, Size size);
  ~Display();

  // Starts a frame of Dear ImGui, and returns the input that its widgets did not take.
  std::vector<Input> begin_frame(double elapsed_seconds);
  void end_frame(const Sketch& sketch, osg::Node* extra, Image* copy = nullptr);

  [[nodiscard]] Size size() const;
  [[nodiscard]] bool closed() const;
  [[nodiscard]] double idle_seconds() const;  // since the last input of any kind
  void set_title(const std::string& title);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace fibra::viewer
