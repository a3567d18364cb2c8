#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "cli/genome_options.hpp"
#include "lab/inspector/listing.hpp"

namespace fibra {
namespace {

int do_assemble(const Arguments& arguments) {
  const std::string file = arguments.text("FILE");
  const std::string bits =
      assemble(read_text(file), file, arguments.overrides(), experiment_for_bits(arguments)).genome.text();
  if (arguments.json()) {
    print_json({{"bits", bits}});
  } else {
    fmt::print("{}\n", bits);
  }
  return 0;
}

}  // namespace

Command assemble_command() {
  return {"assemble",
          "Turn a listing of instructions into bits",
          {{"FILE", "", "A listing, as decode --listing prints one", Option::Count::Required,
            Option::Names::File},
           species_option,
           experiment_option},
          do_assemble};
}

}  // namespace fibra
