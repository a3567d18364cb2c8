#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "lab/scoring.hpp"

namespace fibra {
namespace {

constexpr int most_trials = 100'000;

int do_score(const Arguments& arguments) {
  const std::optional<int> trials = arguments.integer("--trials", 1, most_trials);
  const std::optional<std::uint64_t> first_seed = arguments.seed("--trial-seed");
  const Subject subject = find_subject(arguments.text("SUBJECT"), arguments.overrides());
  if (const auto trace = arguments.maybe("--trace")) write_file(*trace, trace_csv(subject, first_seed));
  const Scoring scoring = score_subject(subject, trials, first_seed);
  if (arguments.json()) {
    print_json(score_json(subject, scoring));
  } else {
    fmt::print("{}", score_text(subject, scoring));
  }
  return 0;
}

}  // namespace

Command score_command() {
  return {"score",
          "Judge a creature afresh; on the held-out trials, unless others are asked for",
          {subject_option,
           {"--trials", "N", "How many trials; 16 by default"},
           {"--trial-seed", "N", "The first trial's seed; the others count up from it"},
           output_option("--trace", "FILE.csv",
                         "Write every joint's place in the first trial, 60 times a second")},
          do_score};
}

}  // namespace fibra
