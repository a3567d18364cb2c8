#include <nlohmann/json.hpp>

#include "cli/genome_options.hpp"
#include "lab/inspector/json.hpp"
#include "lab/inspector/text.hpp"

namespace fibra {
namespace {

int do_lineage(const Arguments& arguments) {
  const Subject subject = find_subject(arguments.text("SUBJECT"), arguments.overrides());
  ProgressBar bar;
  const std::optional<Lineage> lineage =
      trace_lineage(subject, arguments.json() ? Edits::Every : Edits::Folded, bar.progress());
  bar.clear();
  if (!lineage) refuse("{}: only a run knows a creature's ancestors; name it as RUN or RUN:ID", subject.name);
  if (arguments.json()) {
    print_json(to_json(*lineage));
  } else {
    fmt::print("{}", to_text(*lineage));
  }
  return 0;
}

}  // namespace

Command lineage_command() {
  return {"lineage",
          "Trace a creature back to its founder, with each step's changed words and gain",
          {{"SUBJECT", "", "A run folder (its best), RUN:ID, or a champion file in its run",
            Option::Count::Required}},
          do_lineage};
}

}  // namespace fibra
