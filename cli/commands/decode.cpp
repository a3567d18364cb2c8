#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/genome_options.hpp"
#include "lab/inspector/json.hpp"
#include "lab/inspector/listing.hpp"
#include "lab/inspector/text.hpp"

namespace fibra {
namespace {

void check_flags(const Arguments& arguments) {
  if (arguments.has("--listing") && (arguments.has("--flip") || arguments.has("--against"))) {
    refuse("--listing prints one genome; drop --flip and --against");
  }
  if (arguments.has("--knockout") && arguments.has("--no-knockout"))
    refuse("give --knockout or --no-knockout, not both");
  if (arguments.has("-o") && !lower_case(arguments.text("-o")).ends_with(".html"))
    refuse("-o {}: end the page's name with .html", arguments.text("-o"));
}

Subject subject_to_decode(const Arguments& arguments, const std::string& name) {
  Subject subject = find_subject(arguments.text(name), arguments.overrides(), experiment_for_bits(arguments));
  const std::string& species = species_kind(subject.recipe.settings).name;
  if (lower_case(arguments.text("--species", species)) != species) {
    refuse("{} is of the species {}; drop --species", subject.name, species);
  }
  return subject;
}

int do_decode(const Arguments& arguments) {
  check_flags(arguments);
  const bool page = arguments.has("-o");
  const Subject subject = subject_to_decode(arguments, "SUBJECT");
  Questions questions{.minimise = arguments.has("--minimise"),
                      .knockout = arguments.has("--knockout") || (page && !arguments.has("--no-knockout")),
                      .flip = arguments.integer("--flip", 0, max_genome_bits - 1)};
  if (arguments.has("--against")) questions.against = subject_to_decode(arguments, "--against");

  ProgressBar bar;
  const Inspection inspection = inspect(subject, questions, bar.progress());
  if (page) write_file(arguments.text("-o"), inspector_page(inspection, bar.progress()));
  bar.clear();

  if (arguments.json()) {
    nlohmann::ordered_json json = to_json(inspection);
    if (arguments.has("--listing")) json["listing"] = to_listing(inspection);
    print_json(json);
  } else if (arguments.has("--listing")) {
    fmt::print("{}", to_listing(inspection));
  } else if (!page || questions.flip || questions.against) {
    fmt::print("{}", to_text(inspection, {output_takes_colour(), arguments.has("--parts")}));
  }
  if (page) tell("Wrote " + arguments.text("-o"));
  return 0;
}

}  // namespace

Command decode_command() {
  return {"decode",
          "Read a genome: its bits, its words and what each one does",
          {subject_option,
           {"--parts", "", "List every part, with its measures and its words"},
           {"--flip", "BIT", "Show what flipping this bit, counted from 0, does to words, parts and score"},
           {"--against", "SUBJECT", "Align it with another genome, word by word", Option::Count::Optional,
            Option::Names::Subject},
           {"--knockout", "", "Find each word's worth: the held-out score without it"},
           {"--minimise", "", "First drop every word that the creature does not need"},
           {"--listing", "", "Print instructions to edit, which assemble turns back into bits"},
           output_option("-o,--output", "FILE.html",
                         "Write one offline page, with the knockout map and the gait"),
           {"--no-knockout", "", "Leave the knockout map out of the page, which is then made at once"},
           species_option,
           experiment_option},
          do_decode};
}

}  // namespace fibra
