// The inspector's findings as JSON: for --json, and as the data of its page.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lab/inspector/census.hpp"
#include "lab/inspector/inspection.hpp"
#include "lab/inspector/lineage.hpp"

namespace fibra {

[[nodiscard]] nlohmann::ordered_json to_json(const Inspection& inspection);
[[nodiscard]] nlohmann::ordered_json to_json(const Lineage& lineage);
[[nodiscard]] nlohmann::ordered_json to_json(const Census& census);

// One HTML file that works offline, with the gait of the first held-out trial and the lineage, if known.
[[nodiscard]] std::string inspector_page(const Inspection& inspection, const Progress& progress = {});

}  // namespace fibra
