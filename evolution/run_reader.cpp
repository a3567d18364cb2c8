#include "evolution/run_reader.hpp"

#include <algorithm>

#include "evolution/schema.hpp"
#include "evolution/writer_lock.hpp"

namespace fibra {
namespace {

template <class Read>
auto all_of(Database& database, std::string_view table, std::string_view clauses, const Read& read) {
  const std::vector<Row> rows = database.get(table, clauses);
  std::vector<decltype(read(rows[0]))> values(rows.size());
  std::ranges::transform(rows, values.begin(), read);
  return values;
}

std::optional<Individual> find_individual(Database& database, Id id) {
  const std::vector<Row> rows = database.get("individuals", "WHERE id = ?", {id});
  return rows.empty() ? std::nullopt : std::optional(individual_from(rows[0]));
}

Individual kept_individual(Database& database, Id id) {
  std::optional<Individual> individual = find_individual(database, id);
  if (!individual) database.damaged(fmt::format("creature {} is missing", id));
  return std::move(*individual);
}

std::string fact(Database& database, const std::string& name) {
  std::optional<std::string> text = text_at(database, "facts", name);
  if (!text) database.damaged(fmt::format("its {} is missing", name));
  return std::move(*text);
}

}  // namespace

bool is_run(const std::filesystem::path& folder) {
  std::error_code unusable;
  return std::filesystem::is_regular_file(folder / store_name, unusable);
}

RunReader::RunReader(const std::filesystem::path& folder)
    : folder_(folder),
      database_(open_store(folder, Database::Access::Read)),
      experiment_(resolve_experiment(
          parse_document(fact(*database_, "experiment"), (folder / store_name).string()))) {
  experiment_.name = fact(*database_, "name");
}

RunReader::~RunReader() = default;

bool RunReader::running() const { return WriterLock::is_held(folder_); }

std::string RunReader::physics() const { return fact(*database_, "physics"); }

RunStatus RunReader::status() const {
  RunStatus status;
  database_->transaction([&] {
    for (const Row& row : database_->get("generations", "ORDER BY generation DESC LIMIT 1"))
      status.latest = generation_from(row);
    for (const Row& row : database_->get("survivors", "ORDER BY id")) {
      status.survivors.push_back(kept_individual(*database_, std::get<Id>(row.at(0))));
    }
    if (fact(*database_, "generation") != std::to_string(status.latest ? status.latest->generation : -1)) {
      database_->damaged("its last generation is missing");
    }
  });
  if (status.survivors.size() != (status.latest ? status.latest->survivors : 0))
    database_->damaged("survivors are missing");
  return status;
}

std::vector<GenerationRow> RunReader::history() const {
  std::vector<GenerationRow> rows = all_of(*database_, "generations", "ORDER BY generation", generation_from);
  if (!rows.empty() && rows.back().generation + 1 != rows.size())
    database_->damaged("generations are missing");
  return rows;
}

std::vector<Record> RunReader::records() const {
  return all_of(*database_, "records", "ORDER BY id", record_from);
}

std::vector<Bits> RunReader::founders() const {
  return all_of(*database_, "founders", "ORDER BY slot", founder_from);
}

Individual RunReader::individual(Id id) const {
  std::optional<Individual> found = find_individual(*database_, id);
  if (!found) {
    refuse(
        "{}: it keeps no creature {}, only its survivors, its record holders and their ancestors; `fibra "
        "status` lists the survivors",
        folder_.string(), id);
  }
  return std::move(*found);
}

std::vector<Individual> RunReader::ancestry(Id id) const {
  std::vector<Individual> line;
  database_->transaction([&] {
    line.push_back(individual(id));
    while (line.back().parent != nobody) line.push_back(kept_individual(*database_, line.back().parent));
  });
  std::ranges::reverse(line);
  return line;
}

std::optional<Champion> RunReader::champion(Id id) const {
  if (database_->get("records", "WHERE id = ?", {id}).empty()) return std::nullopt;
  return champion_from_json(champion_text(*database_, id), (folder_ / store_name).string());
}

std::optional<std::string> RunReader::note(const std::string& name) const {
  return text_at(*database_, "notes", name);
}

}  // namespace fibra
