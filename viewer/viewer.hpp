// All that the command line knows of the viewer. In a build without one, each function refuses.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "lab/progress.hpp"

namespace fibra::viewer {

enum class Act { Trial, Growth, Race, History };

enum class CameraMode { Follow, Orbit, Top, Free };
inline const std::array<std::string, 4> camera_names{"follow", "orbit", "top", "free"};

inline constexpr int max_racers = 16;

struct Request {
  std::vector<std::string> names;  // a subject, a run or a scene; several subjects race; none is the gallery
  std::vector<std::string> overrides;
  Act act = Act::Trial;
  CameraMode camera = CameraMode::Follow;
};

struct Size {  // pixels
  int width = 1280;
  int height = 720;
};

// How the window stood when it was closed.
struct Visit {
  std::string title;
  std::string caption;
  std::string error;
  double seconds = 0;  // on the stage's clock
  double speed = 1;
  bool paused = false;
  CameraMode camera = CameraMode::Follow;
  bool shadows = true;
  double first_frame_seconds = 0;
  double frames_per_second = 0;
};

// Returns when the user closes the window.
Visit view(const Request& request, Size size);

struct Shoot {
  std::filesystem::path file;  // .png, .mp4 or .gif
  Size size;
  std::optional<double> at;        // s: the moment of a picture, or the start of a video
  std::optional<double> duration;  // s, on the stage's clock
  std::optional<int> frames_per_second;
  double speed = 1;
  bool numbered = false;  // a video as PNG files
  bool plain = false;     // no text
};

struct Rendered {
  int frames = 0;
  std::string warning;
};

// Needs no display.
Rendered render(const Request& request, const Shoot& shoot, const Progress& progress);

// Refuses unless a window can open.
void require_display();

// Opens `view RUN` as a process of its own, so that neither it nor the run ends the other.
void watch(const std::filesystem::path& run);

}  // namespace fibra::viewer
