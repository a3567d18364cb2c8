#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/stop.hpp"

struct sqlite3;

namespace fibra {

struct Blob {
  std::string bytes;
};
using Cell = std::variant<std::int64_t, double, std::string, Blob>;
using Row = std::vector<Cell>;

// One SQLite file whose every row ends in a checksum. SQLite notices a broken page, but not a changed value.
class Database {
 public:
  enum class Access { Read, Write, Create };

  // `migrations[v]` is the SQL that takes format v to v + 1, so the first makes the tables and their number
  // is the present format. A writer migrates the file, and a reader a private copy. A newer file is refused.
  // A writer waits for readers until `stop` is raised.
  Database(const std::filesystem::path& path, Access access, std::span<const char* const> migrations,
           const StopFlag& stop = never_stop);

  // All of `work` is stored or none, and its reads see one state.
  void transaction(const std::function<void()>& work);

  // Inserts the row, or replaces the one with its key.
  void put(std::string_view table, Row row);

  // Whole rows of a table, verified, without their checksums. `clauses` follow "SELECT * FROM table".
  std::vector<Row> get(std::string_view table, std::string_view clauses = "", const Row& parameters = {});

  // Any one statement, and the rows that it gives, unverified.
  std::vector<Row> execute(const std::string& sql, const Row& parameters = {});

  [[noreturn]] void damaged(std::string_view sign) const;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
  };
  using Connection = std::unique_ptr<sqlite3, Close>;

  [[nodiscard]] Connection open(const std::string& name, int flags) const;
  void check(int status) const;
  void migrate(std::span<const char* const> migrations);
  void switch_to_private_copy();
  [[nodiscard]] std::int64_t pragma(const std::string& name);

  std::filesystem::path path_;
  Access access_;
  const StopFlag& stop_;
  Connection connection_;
};

}  // namespace fibra
