#include "lab/sweep/sweep.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

Sweep read_sweep(const Arguments& arguments) {
  Document document = load_document(arguments.text("EXPERIMENT"));
  apply_overrides(document, arguments.overrides());
  return {.grid = Grid(document, arguments.texts("--vary")),
          .replicates =
              static_cast<std::size_t>(arguments.integer("--replicates", 1, max_sweep_runs).value_or(1)),
          .seed = arguments.seed().value_or(document.seed.value_or(1)),
          .folder = arguments.text("--out"),
          .budget = {.generation = arguments.integer("--generations", 0, std::numeric_limits<int>::max() - 1),
                     .cpu_seconds = arguments.seconds("--cpu-time")},
          .shard = parse_shard(arguments.text("--shard", "1/1"))};
}

int do_sweep(const Arguments& arguments) {
  const Sweep sweep = read_sweep(arguments);
  ProgressBar bar;
  const SweepResult result =
      run_sweep(sweep, bar.progress(stop_on_signals()), std::bind_front(&ProgressBar::tell, &bar));
  bar.clear();
  if (result.finished < result.runs.size()) tell("The same command again finishes what is left.");
  if (arguments.json()) {
    print_json({{"runs", result.runs}, {"finished", result.finished}});
  } else {
    fmt::print("{} of {} runs are finished. To compare them:\n  {} report {} -o report.html\n",
               result.finished, result.runs.size(), program_name(), shell_word(sweep.folder.string()));
  }
  return 0;
}

}  // namespace

Command sweep_command() {
  return {"sweep",
          "Evolve a grid of settings, with replicates; the same command again finishes what is left",
          {{"EXPERIMENT", "", "A preset or a TOML file", Option::Count::Required, Option::Names::Experiment},
           {"--vary", "KEY=A,B", "A key and its values; repeat it for a grid", Option::Count::Any},
           {"--replicates", "N", "Runs for each cell of the grid (default 1)"},
           {"--out", "DIR", "The sweep's folder", Option::Count::Required},
           {"--seed", "N", "The first run's seed; each later run takes the next (default 1)"},
           {"--generations", "N", "Take each run to this generation"},
           {"--cpu-time", "TIME", "Give each run this much CPU time, such as 90s or 2h"},
           {"--shard", "I/N", "Do only the I-th of N shares, as one job of an array"}},
          do_sweep};
}

}  // namespace fibra
