#pragma once

#include "lab/subject/subject.hpp"

namespace fibra {

// How a model is read, as `--set ntrt.unit=0.01` says. No experiment keeps such a setting.
[[nodiscard]] bool is_import_override(std::string_view text);

// An NTRTsim structure file, as the frozen egg of an empty genome.
[[nodiscard]] Subject model_subject(const std::string& path, Overrides overrides);

}  // namespace fibra
