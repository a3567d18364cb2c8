#include "evolution/run.hpp"

#include <unistd.h>

#include "base/files.hpp"
#include "evolution/run_writer.hpp"
#include "evolution/schema.hpp"
#include "evolution/timekeeper.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

void fill_new_run(const fs::path& folder, const Experiment& experiment, const std::vector<Bits>& founders) {
  const std::string toml = to_toml(experiment);
  const auto database = open_store(folder, Database::Access::Create);
  database->transaction([&] {
    database->put("facts", {"name", experiment.name});
    database->put("facts", {"experiment", toml});
    database->put("facts", {"physics", physics_build()});
    database->put("facts", {"generation", "-1"});
    for (std::size_t slot = 0; slot < founders.size(); ++slot)
      database->put("founders", to_row(static_cast<std::int64_t>(slot), founders[slot]));
  });
  write_file(folder / "experiment.toml", toml);
}

bool was_edited(const fs::path& file, const Experiment& stored) {
  try {
    return load_experiment(file.string()).recipe.settings != stored.recipe.settings;
  } catch (const InputError&) {
    return fs::exists(file);
  }
}

}  // namespace

void create_run(const fs::path& folder, const Experiment& experiment, const std::vector<Bits>& founders) {
  static_cast<void>(Breeder(experiment));  // refuses a bad experiment while nothing is made yet
  if (folder.empty()) refuse("the run's folder has an empty name");
  std::error_code error;
  const auto taken = [&] {
    return fs::exists(folder, error) && !(fs::is_directory(folder) && fs::is_empty(folder));
  };
  const auto refuse_taken = [&] {
    throw RunExists(fmt::format("{}: it exists already, and evolve never overwrites; {}choose another --out",
                                folder.string(), is_run(folder) ? "go on with `fibra resume`, or " : ""));
  };
  if (taken()) refuse_taken();

  // Made aside and then moved in, so that a kill leaves a whole run or none. A folder that is there already
  // may be a mount point or somebody's working folder, so it stays, and run.db moves in last.
  fs::path target = fs::weakly_canonical(fs::absolute(folder), error);
  if (error) refuse("{}: cannot make the folder: {}", folder.string(), error.message());
  if (!target.has_filename()) target = target.parent_path();
  const bool in_place = fs::exists(target, error);
  const fs::path draft = (in_place ? target : target.parent_path()) /
                         fmt::format(".{}.{}.new", target.filename().string(), getpid());
  fs::remove_all(draft, error);
  if (!fs::create_directories(draft, error))
    refuse("{}: cannot make the folder: {}", folder.string(), error.message());
  try {
    fill_new_run(draft, experiment, founders);
    if (in_place) {
      const WriterLock lock(target);
      if (is_run(target)) refuse_taken();
      for (const fs::path& name : {fs::path("experiment.toml"), store_name})
        fs::rename(draft / name, target / name);
      fs::remove(draft);
    } else if (fs::rename(draft, target, error); error) {
      if (taken()) refuse_taken();
      refuse("{}: cannot make the folder: {}", folder.string(), error.message());
    }
  } catch (...) {
    fs::remove_all(draft, error);
    throw;
  }
}

void save_note(const fs::path& folder, const std::string& name, const std::string& text) {
  open_store(folder, Database::Access::Write)->put("notes", {name, text});
}

void continue_run(const fs::path& folder, const Limits& limits, const StopFlag& stop,
                  const RunObserver& observer, Executor* executor) {
  const RunReader reader(folder);
  RunWriter writer(folder, stop);
  RunStatus state = reader.status();
  writer.repair_champions();
  Executor threads;
  const Search search(reader.experiment(), executor != nullptr ? *executor : threads);
  Timekeeper time(limits, stop, observer, state.latest);

  for (const std::string& notice : search.species().notices()) time.notice(notice);
  if (was_edited(folder / "experiment.toml", reader.experiment())) {
    time.notice(
        "experiment.toml was edited, but a run keeps the settings that it began with. To use the new ones, "
        "evolve that file --from this run.");
  }
  bool stale = state.latest && reader.physics() != physics_build();
  if (stale) {
    time.notice(fmt::format(
        "This run was judged under {}, and this is {}. Its survivors and its best are judged again first.",
        reader.physics(), physics_build()));
  }

  const auto next_generation = [&] {
    if (!state.latest) return search.found(reader.founders(), time.halt());
    if (!std::exchange(stale, false)) return search.advance(state, time.halt());
    const Id best = state.latest->best.id;
    return search.recalibrate(state, best == nobody ? std::nullopt : std::optional(reader.individual(best)),
                              time.halt());
  };
  try {
    while (time.should_go_on()) {
      Generation generation = next_generation();
      time.stamp(generation.row);
      writer.store(generation, state.survivors);
      if (!state.latest && generation.survivors.empty())
        time.notice("Every founder failed; the first because " + generation.failure + ".");
      state = {generation.row, std::move(generation.survivors)};
    }
  } catch (const Stopped&) {
    // The generation under way is dropped, and a later run does it again in just the same way.
  }
}

}  // namespace fibra
