#pragma once

#include <string>

#include "base/settings.hpp"
#include "genome/lexicon.hpp"

namespace fibra {

// Every key under its heading, with its meaning, unit and range as a comment.
[[nodiscard]] std::string to_toml(std::span<const Key> keys);

// As [[lexicon]] tables, which a document reads back exactly.
[[nodiscard]] std::string to_toml(const Lexicon& lexicon);

}  // namespace fibra
