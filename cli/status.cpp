#include <nlohmann/json.hpp>

#include "cli/running.hpp"
#include "cli/terminal.hpp"
#include "lab/run_status.hpp"

namespace fibra {
namespace {

int status(const Arguments& arguments) {
  const std::string run = arguments.text("RUN");
  if (arguments.json()) {
    print_json(status_json(run));
  } else {
    fmt::print("{}", status_text(run, true));
  }
  return 0;
}

}  // namespace

Command status_command() {
  return {"status", "Show where a run stands, also while it runs", {run_option}, status};
}

}  // namespace fibra
