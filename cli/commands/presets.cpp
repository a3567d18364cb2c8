#include "evolution/presets.hpp"

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "lab/preset_text.hpp"

namespace fibra {
namespace {

int do_presets(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.maybe("NAME");
  if (!name) {
    for (const char* flag : {"--set", "--lexicon"}) arguments.forbid(flag, "name the preset that it is for");
  }
  const std::string toml = name ? preset_text(*name, arguments.overrides(), arguments.has("--lexicon")) : "";
  nlohmann::ordered_json json{{"presets", nlohmann::ordered_json::array()}};
  std::string table;
  for (const Preset& preset : presets()) {
    if (name && &preset != find_preset(*name)) continue;
    json["presets"].push_back({{"name", preset.name}, {"kind", preset.kind}, {"summary", preset.summary}});
    table += fmt::format("{:<16} {:<11} {}\n", preset.name, preset.kind, preset.summary);
  }
  if (name) json["toml"] = toml;
  if (arguments.json()) {
    print_json(json);
  } else {
    fmt::print("{}", name ? toml : table);
  }
  return 0;
}

}  // namespace

Command presets_command() {
  return {"presets",
          "List the presets, or print one with every key, its unit and its meaning",
          {{"NAME", "", "A preset, or a TOML file to print in full", Option::Count::Optional,
            Option::Names::Preset},
           {"--lexicon", "", "Print an experiment's lexicon too"}},
          do_presets};
}

}  // namespace fibra
