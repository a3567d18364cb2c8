#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/showing.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int do_render(const Arguments& arguments) {
  constexpr double one_day = 86400;
  const viewer::Shoot shoot{.file = arguments.text("-o"),
                            .size = read_size(arguments),
                            .at = arguments.number("--at", 0, one_day),
                            .duration = arguments.seconds("--for"),
                            .frames_per_second = arguments.integer("--fps", 1, 240),
                            .speed = arguments.number("--speed", 0.01, 100).value_or(1),
                            .numbered = arguments.has("--frames"),
                            .plain = arguments.has("--plain")};
  ProgressBar bar;
  const viewer::Rendered rendered =
      viewer::render(read_request(arguments), shoot, bar.progress(stop_on_signals()));
  bar.clear();
  if (!rendered.warning.empty()) tell(rendered.warning);
  if (arguments.json()) {
    print_json({{"file", shoot.file.string()},
                {"width", shoot.size.width},
                {"height", shoot.size.height},
                {"frames", rendered.frames}});
  } else if (shoot.numbered) {
    fmt::print("Wrote {} frames, named like {} with a number\n", rendered.frames, shoot.file.string());
  } else {
    fmt::print("Wrote {}\n", shoot.file.string());
  }
  return 0;
}

}  // namespace

Command render_command() {
  std::vector<Option> options = showing_options(Option::Count::AtLeastOne);
  options.insert(options.end(),
                 {output_option("-o,--output", "FILE", "A .png, .mp4 or .gif", Option::Count::Required),
                  {"--at", "SECONDS", "The moment of a picture, or the start of a video"},
                  {"--for", "TIME", "How much to film, such as 4s; the whole trial by default"},
                  {"--fps", "N", "Frames a second; 30 by default, and 25 in a GIF"},
                  {"--speed", "FACTOR", "Of a video; 0.25 is slow motion"},
                  {"--frames", "", "Write the video as FILE-0000.png, FILE-0001.png..."},
                  {"--plain", "", "Leave out all text"}});
  return {"render", "Draw a creature, a run or a scene as a picture or a video, with no display", options,
          do_render};
}

}  // namespace fibra
