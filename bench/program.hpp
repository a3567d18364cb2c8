#pragma once

#include <algorithm>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace fibra {

using Words = std::vector<std::string>;

// The whole of a bench program's `main`. `usage` names the arguments, all of which are needed.
inline int run_bench(int count, char** arguments, std::string_view usage, void (*work)(const Words&)) try {
  if (count != std::ranges::count(usage, ' ') + 2) refuse("usage: {} {}", arguments[0], usage);
  work({arguments + 1, arguments + count});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}

}  // namespace fibra
