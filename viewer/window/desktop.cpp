#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "viewer/spawn.hpp"
#include "viewer/viewer.hpp"

// Last, because its macros take common names.
#include <X11/Xlib.h>

namespace fibra::viewer {

void require_display() {
  const char* name = std::getenv("DISPLAY");
  const std::string_view fix = "`fibra render SUBJECT -o FILE.png` (or .mp4, .gif) needs none";
  if (name == nullptr || *name == '\0') refuse("the viewer needs a display, and DISPLAY is not set; {}", fix);
  // It stays open: a bare X server resets when its last client leaves, and would turn the window away.
  static const ::Display* const connection = XOpenDisplay(name);
  if (connection == nullptr) refuse("the viewer cannot open the display {}; {}", excerpt(name), fix);
}

void watch(const std::filesystem::path& run) {
  if (spawn({std::filesystem::read_symlink("/proc/self/exe"), "view", "." / run}) == 0) {
    throw std::runtime_error("could not start the viewer");
  }
}

}  // namespace fibra::viewer
