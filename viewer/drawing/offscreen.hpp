#pragma once

#include <memory>

#include "viewer/viewer.hpp"

namespace fibra::viewer {

// An OpenGL context that needs no display. It is this thread's current one for as long as it lives.
class Offscreen {
 public:
  explicit Offscreen(Size size);

 private:
  std::shared_ptr<void> display_;
};

}  // namespace fibra::viewer
