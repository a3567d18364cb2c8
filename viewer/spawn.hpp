#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace fibra::viewer {

// Starts a program with no shell, in a session of its own, so that Ctrl-C does not reach it. Returns 0 if it
// cannot. Given a descriptor it reads that and shares our standard error; given none it shares nothing.
pid_t spawn(const std::vector<std::string>& command, std::optional<int> input = std::nullopt);

}  // namespace fibra::viewer
