#include "evolution/run_writer.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/files.hpp"
#include "evolution/run.hpp"
#include "evolution/schema.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

const std::string best_name = "best.json";

std::string file_name(const Record& record) {
  return fmt::format("generation-{:06}.json", record.generation);
}

const Individual* find_by_id(std::span<const Individual> individuals, Id id) {
  const auto found = std::ranges::lower_bound(individuals, id, {}, &Individual::id);
  return found != individuals.end() && found->id == id ? &*found : nullptr;
}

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

RunWriter::RunWriter(const fs::path& folder, const StopFlag& stop)
    : folder_(folder), database_(open_store(folder, Database::Access::Write, stop)), lock_(folder) {}

void RunWriter::store(const Generation& generation, std::span<const Individual> before) {
  const Record& best = generation.row.best;
  const std::string json = generation.champion ? champion_to_json(*generation.champion) : "";
  database_->transaction([&] {
    if (generation.champion) {
      database_->put("individuals", to_row(*generation.record_holder));
      database_->put("records", to_row(best));
      database_->put("champions", {best.id, json});
    }
    for (const Individual& survivor : generation.survivors) {
      const Individual* old = find_by_id(before, survivor.id);
      if (old == nullptr) database_->put("survivors", {survivor.id});
      if (old == nullptr || *old != survivor) database_->put("individuals", to_row(survivor));
    }
    for (const Individual& old : before) {
      if (find_by_id(generation.survivors, old.id) != nullptr) continue;
      database_->execute("DELETE FROM survivors WHERE id = ?", {old.id});
      forget_line(old.id);
    }
    database_->put("generations", to_row(generation.row));
    database_->put("facts", {"generation", std::to_string(generation.row.generation)});
    database_->put("facts", {"physics", physics_build()});
  });
  if (!generation.champion) return;
  publish(file_name(best), json);
  publish(best_name, json);
}

// Drops a dead end, and each ancestor that it leaves without descendants, so that a night's store stays
// small.
void RunWriter::forget_line(Id id) {
  while (id != nobody) {
    const std::vector<Row> unneeded = database_->execute(
        "SELECT parent FROM individuals WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM survivors WHERE id = ?1) "
        "AND NOT EXISTS (SELECT 1 FROM records WHERE id = ?1) AND NOT EXISTS (SELECT 1 FROM individuals "
        "WHERE parent = ?1)",
        {id});
    if (unneeded.empty()) return;
    database_->execute("DELETE FROM individuals WHERE id = ?", {id});
    id = std::get<Id>(unneeded[0].at(0));
  }
}

void RunWriter::publish(const std::string& name, const std::string& json) const {
  const fs::path path = folder_ / "champions" / name;
  if (fs::exists(path) && fs::file_size(path) == json.size() && read_file(path) == json) return;
  fs::create_directory(path.parent_path());
  write_file(path, json);
}

void RunWriter::repair_champions() {
  const fs::path champions = folder_ / "champions";
  fs::create_directory(champions);
  for (const fs::directory_entry& entry : fs::directory_iterator(champions)) {
    if (entry.path().extension() == ".part" && entry.path().filename().string().starts_with('.'))
      fs::remove(entry);
  }
  std::optional<std::string> json;
  for (const Row& row : database_->get("records", "ORDER BY id")) {
    const Record record = record_from(row);
    json = text_at(*database_, "champions", record.id);
    if (!json) database_->damaged(fmt::format("champion {} is missing", record.id));
    publish(file_name(record), *json);
  }
  if (json) publish(best_name, *json);
}

}  // namespace fibra
