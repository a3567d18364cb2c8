#include "lab/scene/swarm.hpp"

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int do_swarm(const Arguments& arguments) {
  if (!arguments.has("--trace")) arguments.forbid("--every", "it thins a trace; add --trace FILE.csv");
  const SwarmOrder order{.steps = arguments.integer("--steps", 0, max_scene_steps),
                         .trace = arguments.maybe("--trace"),
                         .trace_every = arguments.integer("--every", 1, max_scene_steps).value_or(1),
                         .field = arguments.maybe("--field")};
  const NamedScene scene = find_scene(arguments.text("SCENE"), arguments.overrides(), arguments.seed());
  ProgressBar bar;
  const SwarmResult result = run_swarm(scene, order, bar.progress());
  bar.clear();
  if (arguments.json()) {
    print_json(to_json(result));
  } else {
    fmt::print("{}", to_text(result));
  }
  return 0;
}

}  // namespace

Command swarm_command() {
  return {"swarm",
          "Run a flat world of slime, physarum, vehicles or walkers with no display",
          {{"SCENE", "", "A scene's preset or TOML file, or a flat creature as any SUBJECT",
            Option::Count::Required, Option::Names::SubjectOrScene},
           {"--steps", "N", "How many steps; the scene's own by default"},
           {"--seed", "N", "The seed; the scene's own, or a creature's first held-out trial, by default"},
           output_option("--trace", "FILE.csv",
                         "Write step,agent,kind,x,y,heading from step 0; headings are in degrees"),
           {"--every", "N", "Trace only every Nth step"},
           output_option("--field", "FILE.pgm", "Write the last map of the trail, the light or the surface")},
          do_swarm};
}

}  // namespace fibra
