// The man page and shell completion, made from the table of commands so that they always agree with it.
#pragma once

#include <span>

#include "cli/command.hpp"

namespace fibra {

[[nodiscard]] std::string man_page(std::span<const Command> commands);
[[nodiscard]] std::string bash_completion(std::span<const Command> commands);
[[nodiscard]] std::string zsh_completion(std::span<const Command> commands);

}  // namespace fibra
