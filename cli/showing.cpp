#include "cli/showing.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"

namespace fibra {

std::vector<Option> showing_options(Option::Count count) {
  return {{"SUBJECT", "", "A subject, a run folder or a scene; several subjects race", count,
           Option::Names::SubjectOrScene},
          {"--growth", "", "Show the body growing, word by word"},
          {"--race", "", "Race up to 16 of a run's survivors"},
          {"--history", "", "Show a run's record holders, one after another"},
          {"--camera", "MODE", "follow (the default), orbit, top or free"},
          {"--size", "WxH", "In pixels; 1280x720 by default"}};
}

viewer::Request read_request(const Arguments& arguments) {
  viewer::Request request{arguments.texts("SUBJECT"), arguments.overrides()};
  for (const auto& [flag, act] : {std::pair{"--growth", viewer::Act::Growth},
                                  {"--race", viewer::Act::Race},
                                  {"--history", viewer::Act::History}}) {
    if (!arguments.has(flag)) continue;
    if (request.act != viewer::Act::Trial) refuse("give only one of --growth, --race and --history");
    if (request.names.empty()) refuse("{} needs a subject or a run", flag);
    request.act = act;
  }
  const std::string camera = arguments.text("--camera", "follow");
  const auto* found = std::ranges::find(viewer::camera_names, lower_case(camera));
  if (found == viewer::camera_names.end()) {
    refuse("--camera must be {}, not {}", one_of(viewer::camera_names), excerpt(camera));
  }
  request.camera = static_cast<viewer::CameraMode>(found - viewer::camera_names.begin());
  return request;
}

viewer::Size read_size(const Arguments& arguments) {
  constexpr int least = 16;
  constexpr int most = 8192;
  const std::string text = lower_case(arguments.text("--size", "1280x720"));
  const auto side = [&](std::string_view digits) {
    int pixels = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), pixels).ptr;
    if (end != digits.end() || pixels < least || pixels > most) {
      refuse("--size must be like 1280x720, with each side from {} to {}, not {}", least, most,
             excerpt(text));
    }
    return pixels;
  };
  const std::size_t cross = text.find('x');
  return {side(text.substr(0, cross)), side(cross == std::string::npos ? "" : text.substr(cross + 1))};
}

}  // namespace fibra
