#include "lab/sweep/grid.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "evolution/toml_reader.hpp"
#include "lab/sweep/conditions.hpp"

namespace fibra {
namespace {

constexpr std::size_t longest_name = 60;

// A comma inside quotes or brackets belongs to its value.
std::vector<std::string> split_values(std::string_view list) {
  std::vector<std::string> values;
  std::size_t start = 0;
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < list.size(); ++at) {
    const char letter = list[at];
    if (quote != 0) {
      if (letter == '\\' && quote == '"') ++at;
      if (letter == quote) quote = 0;
    } else if (letter == '"' || letter == '\'') {
      quote = letter;
    } else if (letter == '[' || letter == ']') {
      depth += letter == '[' ? 1 : -1;
    } else if (letter == ',' && depth == 0) {
      values.emplace_back(trimmed(list.substr(start, at - start)));
      start = at + 1;
    }
  }
  values.emplace_back(trimmed(list.substr(start)));
  return values;
}

VariedKey parse_varied(std::string_view text) {
  const std::size_t equals = text.find('=');
  VariedKey varied{lower_case(trimmed(text.substr(0, equals)))};
  if (equals == std::string_view::npos || varied.key.empty()) {
    refuse("--vary '{}': write KEY=A,B, such as selection.method=elites,age", excerpt(text));
  }
  varied.values = split_values(text.substr(equals + 1));
  if (std::ranges::count(varied.values, "") > 0) {
    refuse("--vary '{}': a value is missing; put one comma between values", excerpt(text));
  }
  return varied;
}

}  // namespace

Grid::Grid(Document base, std::span<const std::string> varied) : base_(std::move(base)) {
  for (const std::string& text : varied) {
    VariedKey next = parse_varied(text);
    if (next.key == "seed") refuse("--vary seed: each run gets its own seed; use --replicates and --seed");
    if (std::ranges::count(varied_, next.key, &VariedKey::key) > 0) {
      refuse("--vary names {} twice; list all its values in one --vary", excerpt(next.key));
    }
    if (base_.origins[next.key].starts_with("--set")) {
      refuse("{} is under both --vary and --set; drop one", excerpt(next.key));
    }
    base_.origins[next.key] = "--vary";
    cells_ *= next.values.size();
    if (cells_ > max_sweep_runs) refuse("--vary: the grid is past the limit of {} runs", max_sweep_runs);
    varied_.push_back(std::move(next));
  }
  check_cells();
}

// Two spellings of one value, such as 1 and 1.0, would pass for two conditions.
void Grid::check_cells() const {
  std::map<std::uint64_t, std::size_t> seen;
  for (std::size_t cell = 0; cell < cells_; ++cell) {
    Digest digest;
    for (const auto& [key, value] : conditions_of(experiment(cell).recipe)) digest.add(key).add(value);
    const auto [earlier, fresh] = seen.emplace(digest.value(), cell);
    if (!fresh) {
      refuse("--vary: cells {} and {} are the same experiment; give each value once", name(earlier->second),
             name(cell));
    }
  }
}

std::vector<std::string> Grid::values(std::size_t cell) const {
  std::vector<std::string> chosen(varied_.size());
  for (std::size_t i = varied_.size(); i-- > 0;) {
    chosen[i] = varied_[i].values[cell % varied_[i].values.size()];
    cell /= varied_[i].values.size();
  }
  return chosen;
}

Experiment Grid::experiment(std::size_t cell) const {
  Document document = base_;
  const std::vector<std::string> chosen = values(cell);
  for (std::size_t i = 0; i < chosen.size(); ++i) document.values[varied_[i].key] = parse_value(chosen[i]);
  return resolve_experiment(document);
}

std::string Grid::name(std::size_t cell) const {
  std::string name = std::to_string(cell + 1);
  for (const std::string& value : values(cell)) {
    name += '-';
    for (const unsigned char letter : value) {
      if (std::isalnum(letter) || letter == '.' || letter == '-') name += static_cast<char>(letter);
    }
  }
  return name.substr(0, longest_name);
}

}  // namespace fibra
