#include <nlohmann/json.hpp>

#include "cli/showing.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int do_view(const Arguments& arguments) {
  const viewer::Visit visit = viewer::view(read_request(arguments), read_size(arguments));
  if (arguments.json()) {
    print_json({{"title", visit.title},
                {"caption", visit.caption},
                {"error", visit.error},
                {"seconds", visit.seconds},
                {"speed", visit.speed},
                {"paused", visit.paused},
                {"camera", viewer::camera_names.at(static_cast<int>(visit.camera))},
                {"shadows", visit.shadows},
                {"first_frame_seconds", visit.first_frame_seconds},
                {"frames_per_second", visit.frames_per_second}});
  }
  return 0;
}

}  // namespace

Command view_command() {
  return {"view", "Watch a creature, a run or a scene in 3D; alone, open the gallery",
          showing_options(Option::Count::Any), do_view};
}

}  // namespace fibra
