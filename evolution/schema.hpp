// The tables of run.db, and the rows that fill them.
#pragma once

#include "evolution/database.hpp"
#include "evolution/run_reader.hpp"

namespace fibra {

inline const std::filesystem::path store_name = "run.db";

// Refuses a folder with no store, unless it is to be created.
[[nodiscard]] std::unique_ptr<Database> open_store(const std::filesystem::path& folder,
                                                   Database::Access access,
                                                   const StopFlag& stop = never_stop);

[[nodiscard]] Row to_row(Individual individual);
[[nodiscard]] Row to_row(GenerationRow generation);
[[nodiscard]] Row to_row(Record record);
[[nodiscard]] Row to_row(std::int64_t slot, Bits founder);

// Each takes a verified row.
[[nodiscard]] Individual individual_from(const Row& row);
[[nodiscard]] GenerationRow generation_from(const Row& row);
[[nodiscard]] Record record_from(const Row& row);
[[nodiscard]] Bits founder_from(const Row& row);

// The text of a row in `facts`, `notes` or `champions`.
[[nodiscard]] std::optional<std::string> text_at(Database& database, std::string_view table, const Cell& key);

// Of a record holder. The store is damaged if it has none.
[[nodiscard]] std::string champion_text(Database& database, Id id);

}  // namespace fibra
