#include "evolution/database.hpp"

#include <sqlite3.h>

#include "base/error.hpp"
#include "base/hash.hpp"

namespace fibra {
namespace {

constexpr std::int64_t application_id = 0x46494252;  // "FIBR"
constexpr int reader_patience_ms = 60'000;
constexpr int writer_pause_ms = 5;

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

std::int64_t checksum(std::span<const Cell> cells) {
  Digest digest;
  for (const Cell& cell : cells) {
    digest.add(static_cast<std::int32_t>(cell.index()));
    // Adding 0 turns -0 into 0, as SQLite does.
    std::visit(Overloaded{[&](std::int64_t number) { digest.add(number); },
                          [&](double number) { digest.add(number + 0.0); },
                          [&](const std::string& text) { digest.add(text); },
                          [&](const Blob& blob) { digest.add(blob.bytes); }},
               cell);
  }
  return static_cast<std::int64_t>(digest.value());
}

int bind_cell(sqlite3_stmt* statement, int index, const Cell& cell) {
  return std::visit(
      Overloaded{
          [&](std::int64_t number) { return sqlite3_bind_int64(statement, index, number); },
          [&](double number) { return sqlite3_bind_double(statement, index, number); },
          [&](const std::string& text) {
            return sqlite3_bind_text64(statement, index, text.data(), text.size(), nullptr, SQLITE_UTF8);
          },
          [&](const Blob& blob) {
            return sqlite3_bind_blob64(statement, index, blob.bytes.data(), blob.bytes.size(), nullptr);
          }},
      cell);
}

Cell read_cell(sqlite3_stmt* statement, int column) {
  const int type = sqlite3_column_type(statement, column);
  if (type == SQLITE_INTEGER) return std::int64_t{sqlite3_column_int64(statement, column)};
  if (type == SQLITE_FLOAT) return sqlite3_column_double(statement, column);
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
  std::string bytes(data, data + sqlite3_column_bytes(statement, column));
  return type == SQLITE_BLOB ? Cell(Blob{std::move(bytes)}) : Cell(std::move(bytes));
}

}  // namespace

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

Database::Connection Database::open(const std::string& name, int flags) const {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  Connection connection(opened);
  if (status != SQLITE_OK) refuse("{}: cannot open it: {}", path_.string(), sqlite3_errstr(status));
  return connection;
}

// Even a reader asks to write: only so can SQLite roll back the journal that a killed writer left. On a
// write-protected file it falls back to reading. The path is absolute, so that none can read as a "file:"
// URI.
Database::Database(const std::filesystem::path& path, Access access, std::span<const char* const> migrations,
                   const StopFlag& stop)
    : path_(path),
      access_(access),
      stop_(stop),
      connection_(open(std::filesystem::absolute(path).string(),
                       SQLITE_OPEN_READWRITE | (access == Access::Create ? SQLITE_OPEN_CREATE : 0))) {
  if (access == Access::Read) {
    sqlite3_busy_timeout(connection_.get(), reader_patience_ms);
  } else {
    const auto wait = [](void* self, int /*tries*/) {
      sqlite3_sleep(writer_pause_ms);
      return static_cast<Database*>(self)->stop_.raised() ? 0 : 1;
    };
    sqlite3_busy_handler(connection_.get(), wait, this);
  }
  if (access != Access::Create && pragma("application_id") != application_id)
    damaged("it does not begin as a Fibra run does");
  migrate(migrations);
}

std::int64_t Database::pragma(const std::string& name) {
  return std::get<std::int64_t>(execute("PRAGMA " + name).at(0).at(0));
}

void Database::migrate(std::span<const char* const> migrations) {
  const std::int64_t format = pragma("user_version");
  const auto present = static_cast<std::int64_t>(migrations.size());
  if (format == present) return;
  if (format > present)
    refuse("{}: this run has format {}, and this Fibra reads up to {}; install a newer Fibra", path_.string(),
           format, present);
  if (format < (access_ == Access::Create ? 0 : 1)) damaged("it has no format number");
  if (access_ == Access::Read) switch_to_private_copy();
  transaction([&] {
    for (const char* sql : migrations.subspan(format))
      check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
    execute(fmt::format("PRAGMA application_id = {}", application_id));
    execute(fmt::format("PRAGMA user_version = {}", present));
  });
}

void Database::switch_to_private_copy() {
  Connection copy = open("", SQLITE_OPEN_READWRITE);
  sqlite3_backup* backup = sqlite3_backup_init(copy.get(), "main", connection_.get(), "main");
  const int status = backup == nullptr ? SQLITE_NOMEM : sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  check(status);
  connection_ = std::move(copy);
}

void Database::damaged(std::string_view sign) const {
  refuse(
      "{}: the store is damaged ({}); restore it from a copy, or go on from a file in champions/ with "
      "`evolve --from`",
      path_.string(), sign);
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_BUSY) stop_.check();
  // Our statements are fixed, so a plain error means that a table or a column is not as it was made.
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
    damaged(sqlite3_errmsg(connection_.get()));
  throw std::runtime_error(fmt::format("{}: {}", path_.string(), sqlite3_errstr(status)));
}

void Database::transaction(const std::function<void()>& work) {
  execute(access_ == Access::Read ? "BEGIN" : "BEGIN IMMEDIATE");
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    // After a full disk SQLite has rolled back already, and this fails to no harm.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

std::vector<Row> Database::execute(const std::string& sql, const Row& parameters) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  for (int i = 0; i < parameters.size(); ++i) check(bind_cell(prepared, i + 1, parameters[i]));
  std::vector<Row> rows;
  int status = SQLITE_OK;
  while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column)
      row.push_back(read_cell(prepared, column));
  }
  check(status);
  return rows;
}

void Database::put(std::string_view table, Row row) {
  row.emplace_back(checksum(row));
  std::string slots = "?";
  for (std::size_t i = 1; i < row.size(); ++i) slots += ", ?";
  execute(fmt::format("INSERT OR REPLACE INTO {} VALUES ({})", table, slots), row);
}

std::vector<Row> Database::get(std::string_view table, std::string_view clauses, const Row& parameters) {
  std::vector<Row> rows = execute(fmt::format("SELECT * FROM {} {}", table, clauses), parameters);
  for (Row& row : rows) {
    const auto* stored = std::get_if<std::int64_t>(&row.back());
    if (stored == nullptr || *stored != checksum(std::span(row).first(row.size() - 1)))
      damaged(fmt::format("a row of {} fails its checksum", table));
    row.pop_back();
  }
  return rows;
}

}  // namespace fibra
