#include "cli/program.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace {

constexpr int bad_input = 2;
constexpr int machine_failure = 3;
constexpr int interrupted = 130;
constexpr int most_threads = 4096;

std::string first_name(const Option& option) { return option.name.substr(0, option.name.find(',')); }

void declare(CLI::App& app, const Option& option) {
  const bool positional = !option.name.starts_with('-');
  if (!positional && option.value_name.empty()) {
    app.add_flag(option.name, option.help)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(option.name, option.help)->type_name(option.value_name);
  declared->required(option.count == Option::Count::Required || option.count == Option::Count::AtLeastOne);
  if (option.count == Option::Count::Any || option.count == Option::Count::AtLeastOne) {
    declared->take_all();
    if (positional) declared->expected(-1)->allow_extra_args();
  }
}

// CLI11 would only say that a subcommand is required.
void check_command_name(std::span<char*> words, const std::vector<Command>& known) {
  std::vector<std::string> names(known.size());
  std::ranges::transform(known, names.begin(), &Command::name);
  if (words.size() < 2 || words[1][0] == '-' || std::ranges::find(names, words[1]) != names.end()) return;
  refuse("there is no command '{}'; did you mean '{}'? `fibra --help` lists them", excerpt(words[1]),
         nearest(words[1], names));
}

int run_command(const Command& command, const CLI::App& parsed) {
  std::map<std::string, std::vector<std::string>> given;
  for (const Option& option : options_of(command))
    given[first_name(option)] = parsed.get_option(first_name(option))->results();
  const Arguments arguments(std::move(given));
  const auto threads = static_cast<int>(
      arguments.integer("--threads", 1, most_threads).value_or(tbb::info::default_concurrency()));
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  return tbb::task_arena(threads).execute([&] { return command.run(arguments); });
}

int parse_and_run(int argc, char** argv) {
  const std::vector<Command> known = commands();
  check_command_name({argv, static_cast<std::size_t>(argc)}, known);
  CLI::App app("Fibra: a lab for evolving tensegrity creatures and small agents.", "fibra");
  app.set_version_flag("--version", fmt::format("fibra {} ({})", FIBRA_VERSION, physics_build()));
  app.require_subcommand(0, 1)->footer("Start with: fibra evolve walk --for 1m");
  for (const Command& command : known) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary)->footer("");
    for (const Option& option : options_of(command)) declare(*subcommand, option);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    refuse("{}; see `fibra {}--help`", error.what(), chosen.empty() ? "" : chosen[0]->get_name() + " ");
  }
  for (const Command& command : known) {
    if (app.got_subcommand(command.name)) return run_command(command, *app.get_subcommand(command.name));
  }
  fmt::print("{}", app.help());
  return 0;
}

}  // namespace

int run_program(int argc, char** argv) {
  set_program_name(argv[0]);
  try {
    const int exit_code = parse_and_run(argc, argv);
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "standard output");
    return exit_code;
  } catch (const InputError& error) {
    tell(fmt::format("fibra: {}", error.what()));
    return bad_input;
  } catch (const Stopped&) {
    tell("fibra: stopped");
    return interrupted;
  } catch (const std::exception& error) {
    tell(fmt::format("fibra: {}", error.what()));
    return machine_failure;
  }
}

}  // namespace fibra
