#include "evolution/schema.hpp"

namespace fibra {
namespace {

// A released step never changes: a new format is a new step, after the last.
constexpr const char* migrations[] = {R"(
CREATE TABLE facts (key TEXT PRIMARY KEY, text TEXT, checksum INTEGER);
CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT, checksum INTEGER);
CREATE TABLE champions (key INTEGER PRIMARY KEY, text TEXT, checksum INTEGER);
CREATE TABLE founders (slot INTEGER PRIMARY KEY, bits INTEGER, genome BLOB, checksum INTEGER);
CREATE TABLE individuals (id INTEGER PRIMARY KEY, parent INTEGER, mate INTEGER, generation INTEGER, founded INTEGER,
  bits INTEGER, genome BLOB, bars INTEGER, first_coordinate REAL, second_coordinate REAL, score REAL, trials INTEGER,
  judged INTEGER, checksum INTEGER);
CREATE INDEX children ON individuals (parent);
CREATE TABLE survivors (id INTEGER PRIMARY KEY, checksum INTEGER);
CREATE TABLE records (id INTEGER PRIMARY KEY, generation INTEGER, score REAL, held_out REAL, checksum INTEGER);
CREATE TABLE generations (generation INTEGER PRIMARY KEY, evaluations INTEGER, failures INTEGER, seconds REAL,
  cpu_seconds REAL, judge_bar_seconds REAL, screen_bar_seconds REAL, best_id INTEGER, best_generation INTEGER,
  best_score REAL, best_held_out REAL, top_score REAL, median_score REAL, survivors INTEGER, mean_genome_bits REAL,
  digest INTEGER, checksum INTEGER);
)"};

// Each struct lists its fields once, in the order of its table's columns, for both of these.
struct Writer {
  Row row;

  void operator()(auto&... fields) { (put(fields), ...); }
  void put(std::integral auto field) { row.emplace_back(static_cast<std::int64_t>(field)); }
  void put(double field) { row.emplace_back(field); }
  void put(const Bits& field) {
    put(field.size());
    row.emplace_back(Blob{field.bytes()});
  }
};

struct Reader {
  const Row& row;
  std::size_t next = 0;

  void operator()(auto&... fields) { (take(fields), ...); }
  template <std::integral Whole>
  void take(Whole& field) {
    field = static_cast<Whole>(std::get<std::int64_t>(row.at(next++)));
  }
  void take(double& field) { field = std::get<double>(row.at(next++)); }
  void take(Bits& field) {
    std::size_t size = 0;
    take(size);
    field = Bits::from_bytes(std::get<Blob>(row.at(next++)).bytes, size);
  }
};

void fields(auto& visit, Individual& i) {
  visit(i.id, i.parent, i.mate, i.generation, i.founded, i.genome, i.bars, i.coordinates[0], i.coordinates[1],
        i.score, i.trials, i.judged);
}

void fields(auto& visit, Record& r) { visit(r.id, r.generation, r.score, r.held_out); }

void fields(auto& visit, GenerationRow& g) {
  visit(g.generation, g.evaluations, g.failures, g.seconds, g.cpu_seconds, g.work.judge_bar_seconds,
        g.work.screen_bar_seconds);
  fields(visit, g.best);
  visit(g.top_score, g.median_score, g.survivors, g.mean_genome_bits, g.digest);
}

std::string advice_on(const std::filesystem::path& folder) {
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    if (is_run(entry)) return "name a run inside it, such as " + entry.path().string();
  }
  return "`fibra evolve` makes one";
}

Row written(auto& value) {
  Writer writer;
  fields(writer, value);
  return std::move(writer.row);
}

template <class Value>
Value read(const Row& row) {
  Value value;
  Reader reader{row};
  fields(reader, value);
  return value;
}

}  // namespace

std::unique_ptr<Database> open_store(const std::filesystem::path& folder, Database::Access access,
                                     const StopFlag& stop) {
  if (access != Database::Access::Create && !is_run(folder)) {
    refuse("{}: not a run folder: it has no {}; {}", folder.string(), store_name.string(), advice_on(folder));
  }
  return std::make_unique<Database>(folder / store_name, access, migrations, stop);
}

Row to_row(Individual individual) { return written(individual); }
Row to_row(GenerationRow generation) { return written(generation); }
Row to_row(Record record) { return written(record); }

Row to_row(std::int64_t slot, Bits founder) {
  Writer writer;
  writer(slot, founder);
  return std::move(writer.row);
}

Individual individual_from(const Row& row) { return read<Individual>(row); }
GenerationRow generation_from(const Row& row) { return read<GenerationRow>(row); }
Record record_from(const Row& row) { return read<Record>(row); }

Bits founder_from(const Row& row) {
  Bits founder;
  Reader{row, 1}(founder);
  return founder;
}

std::optional<std::string> text_at(Database& database, std::string_view table, const Cell& key) {
  const std::vector<Row> rows = database.get(table, "WHERE key = ?", {key});
  return rows.empty() ? std::nullopt : std::optional(std::get<std::string>(rows[0].at(1)));
}

std::string champion_text(Database& database, Id id) {
  std::optional<std::string> json = text_at(database, "champions", id);
  if (!json) database.damaged(fmt::format("champion {} is missing", id));
  return std::move(*json);
}

}  // namespace fibra
