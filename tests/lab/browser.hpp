#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace fibra {

// Opens the page in headless Chromium, and returns what this function of tests/lab/probes.js finds in it.
[[nodiscard]] nlohmann::json probe_page(const std::string& html, const std::string& probe);

}  // namespace fibra
