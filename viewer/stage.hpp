// A stage is anything that the viewer can play. The window and `render` use it through this interface alone.
// To add one, derive from Stage and open it in stages.cpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "viewer/drawing/sketch.hpp"

namespace osg {
class Node;
}

namespace fibra::viewer {

// What the camera should show.
struct Focus {
  Point centre{};
  std::vector<Point> points;      // to keep in the picture: a body's joints, or the corners of a field
  float fill = 0.5F;              // the share of the picture's height that they should take, up to 1
  float azimuth = -quarter_turn;  // rad, for the follow camera; see PointOfView
  float elevation = 0.27F;        // rad; a quarter turn looks straight down
  int shot = 0;                   // when this changes the camera cuts, where it would otherwise glide
  float covered_left = 0;         // the share of the picture's width that the stage's overlay hides

  // Optional: the points as they stand a little earlier and later, each set relative to its own centre.
  // One distance then serves a whole stride, and the camera is ready for a tumble before it comes.
  std::span<const std::vector<Point>> strides;
};

struct Timing {            // s
  double length = 0;       // 0 if it has no end, and so no time line
  double step = 1.0 / 60;  // of the step button
  double poster = 10;      // the moment of a picture, unless the user names one
  double film = 20;        // the length of a video of a stage with no end
};

// Written at the top of the picture.
struct Caption {
  std::string headline;
  std::string detail;
  std::string warning;  // such as that this is no longer the scored trial
};

inline const std::string overridden_warning =
    "Not the scored trial: --set has changed the champion's settings";

// The left mouse button, on the picture.
struct Touch {
  enum class Kind {
    Press,    // take it to get its Drag and Release; leave it, and dragging turns the camera
    Drag,     //
    Release,  //
    Click,    // a press that was not taken came up where it went down
  };
  Kind kind = Kind::Press;
  Pixel pixel;
  std::optional<Point> floor;  // the point of z = 0 under the pointer
  bool shift = false;
  bool control = false;
  bool alt = false;
};

// A line of the help.
struct Hint {
  std::string input;
  std::string effect;
};

class Stage {
 public:
  virtual ~Stage() = default;

  // Time comes in pieces of any size, often smaller than a step: keep the remainder for the next call.
  virtual void advance(double seconds) = 0;
  virtual void restart() = 0;
  virtual void seek(double seconds) {
    if (seconds < time()) restart();
    advance(seconds - time());
  }
  [[nodiscard]] virtual double time() const = 0;
  [[nodiscard]] virtual Timing timing() const { return {}; }

  [[nodiscard]] virtual Focus focus() const = 0;
  [[nodiscard]] virtual Backdrop backdrop() const { return {}; }
  [[nodiscard]] virtual Caption caption() const = 0;

  // Each is called once a frame, in this order. The node, which the stage owns, is for what a sketch cannot
  // hold, such as a texture. It is drawn unlit, after the landscape and before the rest of the sketch.
  virtual void paint(Sketch& /*sketch*/) {}
  [[nodiscard]] virtual osg::Node* node() { return nullptr; }
  virtual void overlay(const Lens& /*lens*/) {}  // Dear ImGui calls that `render` shows too

  // In the window only. An error thrown from these is shown there, and the stage plays on.
  virtual void panel() {}  // Dear ImGui widgets, inside the side panel; see widgets.hpp
  virtual bool touch(const Touch& /*touch*/, const Lens& /*lens*/) { return false; }  // true takes a press
  virtual void key(char /*letter*/) {}  // those that the window has no use for
  [[nodiscard]] virtual std::vector<Hint> hints() const { return {}; }
  [[nodiscard]] virtual bool grows_and_races() const { return false; }  // its subject can, as other acts
};

}  // namespace fibra::viewer
