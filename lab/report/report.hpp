#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "lab/report/comparison.hpp"

namespace fibra {

// One HTML file that works offline. It reads each run's archive, record holders and audit from its folder.
[[nodiscard]] std::string report_page(const Study& study, const Comparison& comparison);

[[nodiscard]] nlohmann::ordered_json to_json(const Comparison& comparison);

}  // namespace fibra
