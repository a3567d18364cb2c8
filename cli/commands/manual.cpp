#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/manual_text.hpp"
#include "cli/terminal.hpp"

namespace fibra {
namespace {

int do_manual(const Arguments& arguments) {
  arguments.forbid("--set", "the manual has no settings; drop it");
  const std::map<std::string, std::string (*)(std::span<const Command>)> writers{
      {"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}};
  const std::string form = lower_case(arguments.text("FORM", "man"));
  if (!writers.contains(form)) refuse("there is no manual for '{}'; choose man, bash or zsh", excerpt(form));
  const std::string text = writers.at(form)(commands());
  if (arguments.json()) {
    print_json({{"text", text}});
  } else {
    fmt::print("{}", text);
  }
  return 0;
}

}  // namespace

Command manual_command() {
  return {"manual",
          "Print the man page, or a shell's completion script",
          {{"FORM", "", "man, bash or zsh; man by default"}},
          do_manual};
}

}  // namespace fibra
