#include "lab/sweep/sweep.hpp"

#include <charconv>
#include <limits>

#include "base/text.hpp"
#include "lab/audit/audit.hpp"
#include "lab/sweep/manifest.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

bool read_whole(std::string_view text, std::size_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

std::size_t checked_run_count(const Sweep& sweep) {
  const std::size_t runs = sweep.grid.cells() * sweep.replicates;
  if (runs > max_sweep_runs) {
    refuse("--replicates: {} runs are past the limit of {}; split the sweep", runs, max_sweep_runs);
  }
  if (sweep.seed > std::numeric_limits<std::int64_t>::max() - runs) {
    refuse("--seed {} leaves no room for the seeds of {} runs; take a smaller one", sweep.seed, runs);
  }
  if (!sweep.budget.generation && !sweep.budget.cpu_seconds) {
    refuse("a sweep needs a budget for each run: give --generations N or --cpu-time 10m");
  }
  return runs;
}

void create_if_new(const fs::path& run, const Sweep& sweep, std::size_t index) {
  if (is_run(run)) return;
  Experiment experiment = sweep.grid.experiment(index % sweep.grid.cells());
  experiment.seed = sweep.seed + index;
  try {
    create_run(run, experiment);
  } catch (const RunExists&) {
    if (!is_run(run)) throw;  // otherwise a twin of this shard was quicker
  }
}

// A CPU budget ends inside a generation, which is dropped, so the store alone never shows it as spent.
void spend_budget(const fs::path& run, const Limits& budget, const StopFlag& stop,
                  const RunObserver& observer) {
  const std::string note = "spent budget";
  const std::string limits =
      fmt::format("{} {}", budget.generation.value_or(-1), budget.cpu_seconds.value_or(-1));
  if (RunReader(run).note(note) == limits) return;
  continue_run(run, budget, stop, observer);
  stop.check();
  save_note(run, note, limits);
}

std::string outcome(const fs::path& run, const std::optional<Audit>& audit) {
  const std::optional<GenerationRow> latest = RunReader(run).status().latest;
  if (!latest || !audit) return "no creature has lived yet";
  return fmt::format("generation {}, held-out {:.3f}, audit {}", latest->generation, latest->best.held_out,
                     audit->passed() ? "passed" : "failed");
}

}  // namespace

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  Shard shard;
  if (slash == std::string_view::npos || !read_whole(text.substr(0, slash), shard.index) ||
      !read_whole(text.substr(slash + 1), shard.count) || shard.count == 0 || shard.index > shard.count) {
    refuse("--shard '{}': write I/N, such as 3/8, with I from 1 to N or from 0 to N-1", excerpt(text));
  }
  shard.index %= shard.count;
  return shard;
}

SweepResult run_sweep(const Sweep& sweep, const Progress& progress,
                      const std::function<void(const std::string&)>& notice) {
  const std::size_t run_count = checked_run_count(sweep);
  claim_sweep_folder(sweep.folder, sweep.grid, sweep.seed);

  SweepResult result;
  const std::size_t cells = sweep.grid.cells();
  for (std::size_t index = sweep.shard.index; index < run_count; index += sweep.shard.count) {
    result.runs.push_back(sweep.folder /
                          fmt::format("{}-r{}", sweep.grid.name(index % cells), index / cells + 1));
  }
  for (std::size_t turn = 0; turn < result.runs.size() && !progress.stop.raised(); ++turn) {
    const fs::path& run = result.runs[turn];
    const std::string label =
        fmt::format("[{}/{}] {}", turn + 1, result.runs.size(), run.filename().string());
    const auto tell = [&](const std::string& text) {
      if (notice) notice(fmt::format("{}: {}", label, text));
    };
    const auto show = [&](const std::optional<GenerationRow>& latest, double /*seconds*/, double share) {
      progress.show((turn + share) / result.runs.size(),
                    fmt::format("{}, generation {}", label, latest ? latest->generation : 0));
    };
    try {
      create_if_new(run, sweep, sweep.shard.index + turn * sweep.shard.count);
      spend_budget(run, sweep.budget, progress.stop, {show, tell});
      tell(outcome(run, audit_run(run, progress.stop)));
      ++result.finished;
    } catch (const RunBusy&) {
      tell("left to the process that is writing it");
    } catch (const Stopped&) {
      tell("stopped");
    }
  }
  return result;
}

}  // namespace fibra
