#include "lab/sweep/manifest.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "lab/sweep/conditions.hpp"

namespace fibra {
namespace fs = std::filesystem;
namespace {

constexpr int manifest_format = 1;

struct Manifest {
  int format = manifest_format;
  std::uint64_t seed = 0;
  std::vector<std::string> vary;  // "KEY=A,B"
  Conditions first_cell;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Manifest, format, seed, vary, first_cell)

Manifest read_manifest(const fs::path& file) {
  try {
    const auto json = nlohmann::json::parse(read_text(file));
    if (json.at("format") > manifest_format) {
      refuse("{}: a newer Fibra made this sweep; update the program", file.string());
    }
    return json.get<Manifest>();
  } catch (const nlohmann::json::exception&) {
    refuse("{}: the file is damaged; restore it from a copy", file.string());
  }
}

// Empty if they agree. A key that only one of them has came with another version of the program.
std::string difference(const Manifest& stored, const Manifest& wanted) {
  if (stored.vary != wanted.vary) return fmt::format("--vary {}", fmt::join(stored.vary, " --vary "));
  if (stored.seed != wanted.seed) return fmt::format("--seed {}", stored.seed);
  for (const auto& [key, value] : stored.first_cell) {
    const auto now = wanted.first_cell.find(key);
    if (now != wanted.first_cell.end() && now->second != value) return key + " = " + excerpt(value);
  }
  return "";
}

// A hidden file may be another shard's draft of the manifest.
bool holds_anything(const fs::path& folder) {
  return std::ranges::any_of(fs::directory_iterator(folder), [](const fs::directory_entry& entry) {
    return !entry.path().filename().string().starts_with('.');
  });
}

}  // namespace

void claim_sweep_folder(const fs::path& folder, const Grid& grid, std::uint64_t seed) {
  Manifest wanted{.seed = seed, .first_cell = conditions_of(grid.experiment(0).recipe)};
  for (const auto& [key, values] : grid.varied()) {
    wanted.vary.push_back(fmt::format("{}={}", key, fmt::join(values, ",")));
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) refuse("--out {}: cannot make this folder: {}", folder.string(), error.message());

  // In this order, because a shard that started first writes the manifest before any run.
  const bool used = holds_anything(folder);
  const fs::path file = folder / sweep_manifest_name;
  if (!fs::exists(file)) {
    if (used) refuse("--out {}: this folder holds other files; name a new or empty one", folder.string());
    write_file(file, nlohmann::json(wanted).dump(2) + "\n");
  }
  if (const std::string other = difference(read_manifest(file), wanted); !other.empty()) {
    refuse("--out {}: it holds another sweep, made with {}; repeat that command, or name a new folder",
           folder.string(), other);
  }
}

std::vector<std::string> swept_keys(const fs::path& folder) {
  const fs::path file = folder / sweep_manifest_name;
  if (!fs::exists(file)) return {};
  std::vector<std::string> keys = read_manifest(file).vary;
  for (std::string& key : keys) key = key.substr(0, key.find('='));
  return keys;
}

}  // namespace fibra
