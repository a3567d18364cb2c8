// A sweep's folder holds its runs and sweep.json, which says what they are runs of.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "lab/sweep/grid.hpp"

namespace fibra {

inline const std::string sweep_manifest_name = "sweep.json";

// Makes the folder, or checks that it holds this same sweep. Shards may call it at the same time.
void claim_sweep_folder(const std::filesystem::path& folder, const Grid& grid, std::uint64_t seed);

// In the order of --vary. Empty for a folder that is no sweep.
[[nodiscard]] std::vector<std::string> swept_keys(const std::filesystem::path& folder);

}  // namespace fibra
