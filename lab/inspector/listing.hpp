// A genome as instructions to edit, one word a line; docs/language.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "lab/inspector/inspection.hpp"

namespace fibra {

// It assembles to the same bits, and carries each setting that differs from its species' preset.
[[nodiscard]] std::string to_listing(const Inspection& inspection);

// False for text that starts as bits, or as JSON, does.
[[nodiscard]] bool is_listing(std::string_view text);

// A listing with no settings of its own takes those of the experiment `for_bits`. Errors name their line.
[[nodiscard]] Subject assemble(std::string_view listing, const std::string& source, Overrides overrides = {},
                               const std::string& for_bits = "walk");

}  // namespace fibra
