#pragma once

#include "evolution/document.hpp"

namespace fibra {

// A file that a command is to write.
struct Output {
  std::string flag;
  std::filesystem::path path;
};

// Refuses an output that cannot be written, or that would replace another output, a file of a run, one of the
// inputs, or the picture of a scene among them. The inputs are names as the user gave them.
void check_outputs(std::span<const Output> outputs, std::span<const std::string> inputs, Overrides overrides);

}  // namespace fibra
