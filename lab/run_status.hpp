// Where a run stands: as JSON for scripts, and as text for people.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "evolution/run_reader.hpp"

namespace fibra {

[[nodiscard]] nlohmann::ordered_json status_json(const std::filesystem::path& run);
[[nodiscard]] std::string status_text(const std::filesystem::path& run, bool with_survivors);

}  // namespace fibra
