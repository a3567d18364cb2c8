#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "lab/exporting.hpp"

namespace fibra {
namespace {

int do_export(const Arguments& arguments) {
  const std::string file = arguments.text("-o");
  const std::optional<double> scale = arguments.number("--scale", 1e-4, 1e4);
  const Exported exported =
      export_subject(find_subject(arguments.text("SUBJECT"), arguments.overrides()), file, scale);
  for (const std::string& notice : exported.notices) tell(notice);
  if (arguments.json()) {
    print_json({{"file", file}, {"format", exported.format}});
  } else {
    fmt::print("Wrote the {} {}\n", exported.format, file);
  }
  return 0;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a creature for MuJoCo, Blender, NTRTsim or the workshop",
          {subject_option,
           output_option("-o,--output", "FILE",
                         ".json champion, .xml MJCF, .glb animated glTF, .yaml NTRTsim or .csv cut list",
                         Option::Count::Required),
           {"--scale", "FACTOR", "Multiply a cut list's lengths by this; 1 by default"}},
          do_export};
}

}  // namespace fibra
