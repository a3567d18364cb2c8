// Calling the built program from a test.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/support.hpp"

namespace fibra {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

// What the command prints with --json. The test fails unless it succeeds.
inline Json json_of(const Words& arguments) {
  const Finished finished = run_fibra(arguments + Words{"--json"});
  EXPECT_EQ(finished.exit_code, 0) << finished.err;
  return Json::parse(finished.out);
}

// What it says on standard error. The test fails unless it exits 2 and prints nothing else.
inline std::string complaint(const Words& arguments) {
  const Finished finished = run_fibra(arguments);
  EXPECT_EQ(finished.exit_code, 2) << finished.err;
  EXPECT_EQ(finished.out, "");
  return finished.err;
}

}  // namespace fibra
