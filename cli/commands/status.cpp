#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "cli/running.hpp"
#include "cli/terminal.hpp"
#include "lab/report/study.hpp"
#include "lab/run_status.hpp"

namespace fibra {
namespace {

int do_status(const Arguments& arguments) {
  arguments.forbid("--set", "status shows a run as it is; drop it");
  const std::string run = arguments.text("RUN");
  if (const auto csv = arguments.maybe("--csv")) write_file(*csv, to_csv(load_run(run)));
  if (arguments.json()) {
    print_json(status_json(run));
  } else {
    fmt::print("{}", status_text(run, true));
  }
  return 0;
}

}  // namespace

Command status_command() {
  return {
      "status",
      "Show where a run stands, also while it runs",
      {run_option, output_option("--csv", "FILE", "Also write a row for each generation, as report does")},
      do_status};
}

}  // namespace fibra
