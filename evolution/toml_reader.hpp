#pragma once

#include "evolution/document.hpp"

namespace fibra {

// Just what the text says: `seed` and `preset` are still among the values.
[[nodiscard]] Document read_toml(std::string_view toml, const std::string& source);

// TOML, or else a bare string.
[[nodiscard]] Value parse_value(std::string_view text);

}  // namespace fibra
