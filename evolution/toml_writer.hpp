#pragma once

#include <string>

#include "genome/lexicon.hpp"

namespace fibra {

// As [[lexicon]] tables, which a document reads back exactly.
[[nodiscard]] std::string to_toml(const Lexicon& lexicon);

}  // namespace fibra
