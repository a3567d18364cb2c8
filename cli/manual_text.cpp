#include "cli/manual_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "evolution/presets.hpp"
#include "lab/subject/built_in.hpp"

namespace fibra {
namespace {

// "-o,--output" has two.
std::vector<std::string> names_of(const Option& option) {
  const std::size_t comma = option.name.find(',');
  if (comma == std::string::npos) return {option.name};
  return {option.name.substr(0, comma), option.name.substr(comma + 1)};
}

// The built-in names that a value may be, besides a file's.
std::string words_for(const Option& option) {
  using enum Option::Names;
  std::vector<std::string> words;
  if (option.names == Subject || option.names == SubjectOrScene) words = built_in_names();
  for (const auto& preset : presets()) {
    if (option.names == Preset || option.names == (preset.kind == "scene" ? SubjectOrScene : Experiment))
      words.push_back(preset.name);
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

// \& keeps a line that starts with a dot from being taken as a request.
std::string roff(std::string_view text) { return "\\&" + escaped(text, "-\\"); }

std::string man_option(const Option& option) {
  const std::string names = fmt::format("{}", fmt::join(names_of(option), ", "));
  return fmt::format(".TP\n\\f{}{}\\fR \\fI{}\\fR\n{}\n", option.positional() ? 'I' : 'B', roff(names),
                     roff(option.value_name), roff(option.help));
}

std::string man_command(const Command& command) {
  std::string usage = "fibra " + command.name;
  std::string options;
  for (const Option& option : command.options) {
    options += man_option(option);
    if (!option.positional() && !option.required()) continue;
    const std::string word = option.first_name() +
                             (option.value_name.empty() ? "" : " " + option.value_name) +
                             (option.repeats() ? "..." : "");
    usage += option.required() ? " " + word : " [" + word + "]";
  }
  return fmt::format(".SS {}\n{}.\n{}", roff(usage), roff(command.summary), options);
}

std::string bash_cases(const Command& command) {
  std::string value_cases;
  std::string flags = "--help";
  std::string words;
  for (const Option& option : options_of(command)) {
    if (option.positional()) {
      words += words_for(option);
      continue;
    }
    for (const std::string& name : names_of(option)) {
      flags += " " + name;
      if (option.value_name.empty()) continue;
      value_cases += fmt::format("    {}:{}) words='{}' ;;\n", command.name, name, words_for(option));
    }
  }
  return value_cases + fmt::format("    {}:*) words='{}' flags='{}' ;;\n", command.name, words, flags);
}

std::vector<std::string> zsh_specifications(const Option& option) {
  const std::string words = words_for(option);
  const std::string action = words.empty() ? "_files" : fmt::format("{{compadd {}; _files}}", words);
  const std::string_view star = option.repeats() ? "*" : "";
  if (option.positional()) return {shell_word(fmt::format("{}:{}:{}", star, option.name, action))};
  const std::string value =
      option.value_name.empty() ? "" : fmt::format(":{}:{}", escaped(option.value_name, ":"), action);
  std::vector<std::string> all;
  for (const std::string& name : names_of(option)) {
    all.push_back(shell_word(fmt::format("{}{}[{}]{}", star, name, escaped(option.help, "[]\\"), value)));
  }
  return all;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string page = R"(.TH FIBRA 1 "" "Fibra )" FIBRA_VERSION R"(" "User Commands"
.SH NAME
fibra \- a lab for evolving tensegrity creatures and small agents
.SH SYNOPSIS
\fBfibra\fR \fICOMMAND\fR [\fIOPTIONS\fR]
.SH DESCRIPTION
A genome of bits grows a body of bars and cables, and a controller.
Fibra evolves such genomes, replays their champions, and shows how they decode.
Start with \fBfibra evolve walk \-\-for 1m\fR.
.SH COMMANDS
)";
  for (const Command& command : commands) page += man_command(command);
  page += ".SH OPTIONS OF EVERY COMMAND\n";
  for (const Option& option : common_options) page += man_option(option);
  page += ".SH PRESETS\n";
  for (const Preset& preset : presets())
    page += fmt::format(".TP\n.B {}\n{}\n", roff(preset.name), roff(preset.summary));
  return page + R"(.SH EXIT STATUS
0 on success, 1 when an audit fails a creature, 2 for bad input, 3 when the machine fails the work,
and 130 when a signal cuts the command short.
.SH SEE ALSO
The pages under \fIshare/doc/fibra\fR, where Fibra is installed.
)";
}

std::string bash_completion(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += command.name + " ";
    cases += bash_cases(command);
  }
  return fmt::format(R"(# Bash completion for fibra.
_fibra() {{
  local typed=$2 words='' flags='' word
  case ${{COMP_WORDS[1]}}:$3 in
{}  esac
  if ((COMP_CWORD == 1)); then
    words='{}' flags='--help --version'
  fi
  if [[ $typed == -* ]]; then
    words=$flags
  fi
  COMPREPLY=()
  for word in $words; do
    if [[ $word == "$typed"* ]]; then COMPREPLY+=("$word"); fi
  done
  if ((COMP_CWORD > 1)); then
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$typed")
  fi
}}
complete -o filenames -F _fibra fibra
)",
                     cases, names);
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string summaries;
  std::string cases;
  for (const Command& command : commands) {
    summaries += fmt::format("  {}\n", shell_word(command.name + ":" + command.summary));
    cases += fmt::format("  {}) _arguments", command.name);
    for (const Option& option : options_of(command)) {
      cases += fmt::format(" {}", fmt::join(zsh_specifications(option), " "));
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef fibra
local -a summaries=(
{})
if ((CURRENT == 2)); then
  _describe command summaries
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     summaries, cases);
}

}  // namespace fibra
