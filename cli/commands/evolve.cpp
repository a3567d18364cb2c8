#include "cli/running.hpp"
#include "cli/terminal.hpp"
#include "lab/new_run.hpp"
#include "viewer/viewer.hpp"

namespace fibra {
namespace {

int do_evolve(const Arguments& arguments, Executor& executor) {
  const Limits limits = read_limits(arguments);
  if (arguments.has("--watch")) viewer::require_display();
  const std::filesystem::path run =
      start_run({arguments.maybe("EXPERIMENT"), arguments.maybe("--from"), arguments.maybe("--out"),
                 arguments.seed(), arguments.overrides()});
  tell(fmt::format("Evolving in {} with seed {}. Ctrl-C stops it, and keeps every finished generation.",
                   run.string(), RunReader(run).experiment().seed.value()));
  if (arguments.has("--watch")) viewer::watch(run);
  return carry_on(run, limits, arguments, executor);
}

}  // namespace

Command evolve_command() {
  return {"evolve",
          "Start a new run",
          {{"EXPERIMENT", "", "A preset or a TOML file; walk by default", Option::Count::Optional,
            Option::Names::Experiment},
           {"--out", "RUN", "A new folder for the run; runs/NAME-N by default"},
           {"--seed", "N", "The seed that decides the whole run; a fresh one by default"},
           generations_option,
           for_option,
           {"--from", "SUBJECT", "Start from this creature, or from all the survivors of a run",
            Option::Count::Optional, Option::Names::Subject},
           {"--watch", "", "Open the viewer on the run; closing it leaves the run going"}},
          on_all_ranks(do_evolve)};
}

}  // namespace fibra
