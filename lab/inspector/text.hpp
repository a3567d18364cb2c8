// The inspector's findings for a terminal.
#pragma once

#include <string>

#include "lab/inspector/census.hpp"
#include "lab/inspector/inspection.hpp"
#include "lab/inspector/lineage.hpp"

namespace fibra {

struct TextStyle {
  bool colour = false;
  bool parts = false;  // list every part, with its measures and its words
};

[[nodiscard]] std::string to_text(const Inspection& inspection, TextStyle style);
[[nodiscard]] std::string to_text(const Lineage& lineage);
[[nodiscard]] std::string to_text(const Census& census);

// "Minimised from 171 words to 58...", and what that did to the score.
[[nodiscard]] std::string minimised_text(const Inspection& inspection);

}  // namespace fibra
