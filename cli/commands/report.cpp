#include "lab/report/report.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int do_report(const Arguments& arguments) {
  arguments.forbid("--set", "a report shows runs as they were; drop it");
  const std::filesystem::path output = arguments.text("-o");
  const std::string ending = lower_case(output.extension().string());
  if (ending != ".html" && ending != ".csv") {
    refuse("-o {}: end the name with .html for a page, or .csv for a table", output.string());
  }
  const Study study = load_study(arguments.texts("RUN"));
  const Comparison comparison = compare_runs(study);
  write_file(output, ending == ".csv" ? to_csv(study) : report_page(study, comparison));
  if (arguments.json()) {
    nlohmann::ordered_json json = to_json(comparison);
    json["file"] = output.string();
    print_json(json);
  } else {
    fmt::print("{}Wrote {}\n", study.runs.size() > 1 ? to_text(comparison) : "", output.string());
  }
  return 0;
}

}  // namespace

Command report_command() {
  return {"report",
          "Write one offline page, or one tidy table, about a run, several runs or a sweep",
          {{"RUN", "", "Run folders, sweeps, or folders of runs", Option::Count::AtLeastOne},
           output_option("-o,--output", "FILE", "FILE.html for a page, FILE.csv for a table",
                         Option::Count::Required)},
          do_report};
}

}  // namespace fibra
