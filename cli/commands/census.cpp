#include <nlohmann/json.hpp>

#include "cli/genome_options.hpp"
#include "evolution/experiment.hpp"
#include "lab/inspector/json.hpp"
#include "lab/inspector/text.hpp"

namespace fibra {
namespace {

Population find_population(const Arguments& arguments, std::uint64_t seed) {
  if (!arguments.has("RUN")) {
    return random_population(load_experiment(experiment_for_bits(arguments), arguments.overrides()).recipe,
                             seed);
  }
  if (arguments.has("--species") || arguments.has("--experiment"))
    refuse("a run has its own experiment; drop --species and --experiment");
  return run_population(arguments.text("RUN"), arguments.overrides());
}

int do_census(const Arguments& arguments) {
  const std::uint64_t seed = arguments.seed().value_or(1);
  const std::size_t flips = arguments.integer("--flips", 0, 1'000'000).value_or(100);
  ProgressBar bar;
  const Census census = take_census(find_population(arguments, seed), flips, seed, bar.progress());
  bar.clear();
  if (arguments.json()) {
    print_json(to_json(census));
  } else {
    fmt::print("{}", to_text(census));
  }
  return 0;
}

}  // namespace

Command census_command() {
  return {"census",
          "Count words and verbs beside theory, and measure what one flipped bit does",
          {{"RUN", "", "Count this run's survivors; without it, random bits"},
           {"--flips", "N", "How many bits to flip under each code (default 100; 0 skips this)"},
           {"--seed", "N", "Of the random bits and the flips (default 1)"},
           species_option,
           experiment_option},
          do_census};
}

}  // namespace fibra
