// What the report and the inspector's page share. A page is its data as JSON, and scripts that draw it.
#pragma once

#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>

#include "world/species.hpp"

namespace fibra {

// One file that loads nothing. `scripts` are names of .js files in lab/, and run after the shared ones.
[[nodiscard]] std::string html_page(std::string_view kind, std::string_view title,
                                    const nlohmann::ordered_json& data,
                                    std::initializer_list<std::string_view> scripts);

// To the six digits that a chart can use.
[[nodiscard]] double for_page(double number);

// Coordinates as whole millimetres, which are short in JSON.
[[nodiscard]] nlohmann::ordered_json millimetres(std::span<const float> metres);

// A body as body.js draws it, or null for a species that has none.
[[nodiscard]] nlohmann::ordered_json figure_json(const StoredForm& form);

}  // namespace fibra
