#pragma once

#include <string>

#include "evolution/document.hpp"

namespace fibra {

// A preset or a file as commented TOML with every key, from the same table that checks them.
[[nodiscard]] std::string preset_text(const std::string& preset_or_file, Overrides overrides,
                                      bool with_lexicon);

}  // namespace fibra
