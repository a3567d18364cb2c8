#include "world/flat/flat_world.hpp"

#include <algorithm>

namespace fibra {

void Field::describe(Keys& keys) {
  keys.integer("world.width", width, {1, max_field_side}, "cells", "The width of the field");
  keys.integer("world.height", height, {1, max_field_side}, "cells", "The height of the field");
  keys.integer("agents.count", count, {0, max_agents}, "", "How many agents there are at the start");
}

void describe_rows(Keys& keys, std::string_view key, Rows& rows, std::size_t most,
                   const std::vector<std::pair<std::string, Range>>& columns, std::string_view meaning) {
  std::vector<std::string> names(columns.size());
  std::ranges::transform(columns, names.begin(), [](const auto& column) { return column.first; });
  keys.rows(key, rows, names, meaning);
  if (rows.size() > most) {
    throw SettingError(key, fmt::format("may have at most {} rows, not {}", most, rows.size()));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const auto& [name, range] = columns[i];
      if (rows[row][i] >= range.low && rows[row][i] <= range.high) continue;
      throw SettingError(key, fmt::format("row {}: {} must be from {} to {}, not {}", row + 1, name,
                                          range.low, range.high, rows[row][i]));
    }
  }
}

std::string FlatWorld::digest() const {
  Digest digest;
  for (const Agent& agent : agents()) {
    const std::array<double, 5> values{1.0 * agent.id, 1.0 * agent.kind, agent.x, agent.y, agent.heading};
    digest.add(std::span<const double>(values));
  }
  add_trail_to(digest);
  return digest.hex();
}

double measure(const std::vector<Measure>& measures, std::string_view name) {
  const auto found = std::ranges::find(measures, name, &Measure::name);
  return found == measures.end() ? 0 : found->value;
}

}  // namespace fibra
