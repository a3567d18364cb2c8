#include "evolution/run_writer.hpp"

#include <algorithm>

#include "base/files.hpp"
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

}  // namespace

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
    json = champion_text(*database_, record.id);
    publish(file_name(record), *json);
  }
  if (json) publish(best_name, *json);
}

}  // namespace fibra
