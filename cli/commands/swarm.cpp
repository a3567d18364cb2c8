#include "lab/scene/swarm.hpp"

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int swarm(const Arguments& arguments) {
  const SwarmOrder order{.steps = arguments.integer("--steps", 0, max_scene_steps),
                         .trace = arguments.maybe("--trace"),
                         .trace_every = arguments.integer("--every", 1, max_scene_steps).value_or(1),
                         .field = arguments.maybe("--field")};
  const NamedScene scene = find_scene(arguments.text("SCENE"), arguments.overrides(), arguments.seed());
  ProgressBar bar;
  const SwarmResult result = run_swarm(scene, order, [&](std::int64_t done, std::int64_t steps) {
    if (done % (steps / 200 + 1) == 0)
      bar.show(static_cast<double>(done) / static_cast<double>(steps),
               fmt::format("step {} of {}", done, steps));
  });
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
            Option::Count::Required},
           {"--steps", "N", "How many steps; the scene's own by default"},
           {"--seed", "N", "The seed; the scene's own, or a creature's first held-out trial, by default"},
           {"--trace", "FILE.csv", "Write step,agent,kind,x,y,heading from step 0; headings are in degrees"},
           {"--every", "N", "Trace only every Nth step"},
           {"--field", "FILE.pgm", "Write the last map of the trail, the light or the surface"}},
          swarm};
}

}  // namespace fibra
