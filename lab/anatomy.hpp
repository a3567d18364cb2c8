// A grown body, part by part: as JSON for scripts, and as text for people.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "world/tensegrity/tensegrity.hpp"

namespace fibra {

[[nodiscard]] nlohmann::ordered_json body_json(const Tensegrity& creature);
[[nodiscard]] std::string body_text(const Tensegrity& creature);

}  // namespace fibra
