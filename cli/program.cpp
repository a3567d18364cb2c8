#include "cli/program.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "lab/outputs.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace {

constexpr int bad_input = 2;
constexpr int machine_failure = 3;
constexpr int interrupted = 130;
constexpr int most_threads = 4096;

void declare(CLI::App& app, const Option& option) {
  if (!option.positional() && option.value_name.empty()) {
    app.add_flag(option.name, option.help)->disable_flag_override();
    return;
  }
  CLI::Option* declared =
      app.add_option(option.name, option.help)->type_name(option.value_name)->required(option.required());
  if (!option.repeats()) return;
  declared->take_all();
  if (option.positional()) declared->expected(-1)->allow_extra_args();
}

// CLI11 would only say that a subcommand is required.
void check_command_name(const std::string& typed, const std::vector<Command>& known) {
  std::vector<std::string> names(known.size());
  std::ranges::transform(known, names.begin(), &Command::name);
  if (typed.starts_with('-') || std::ranges::count(names, typed) > 0) return;
  refuse("there is no command '{}'; did you mean '{}'? `fibra --help` lists them", excerpt(typed),
         nearest(typed, names));
}

void check_files(const Command& command, const Arguments& arguments) {
  std::vector<Output> outputs;
  std::vector<std::string> inputs;
  for (const Option& option : command.options) {
    for (const std::string& value : arguments.texts(option.first_name())) {
      if (option.names == Option::Names::Output) {
        outputs.push_back({option.first_name(), value});
      } else if (option.names != Option::Names::Other) {
        inputs.push_back(value);
      }
    }
  }
  check_outputs(outputs, inputs, arguments.overrides());
}

int run_command(const Command& command, const CLI::App& parsed) {
  std::map<std::string, std::vector<std::string>> given;
  for (const Option& option : options_of(command))
    given[option.first_name()] = parsed.get_option(option.first_name())->results();
  const Arguments arguments(std::move(given));
  check_files(command, arguments);
  const auto threads = static_cast<int>(
      arguments.integer("--threads", 1, most_threads).value_or(tbb::info::default_concurrency()));
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  return tbb::task_arena(threads).execute([&] { return command.run(arguments); });
}

int parse_and_run(std::vector<std::string> words) {
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::vector<Command> known = commands();
  if (!words.empty()) check_command_name(words[0], known);
  CLI::App app("Fibra: a lab for evolving tensegrity creatures and small agents.", "fibra");
  app.set_version_flag("--version", fmt::format("fibra {} ({})", FIBRA_VERSION, physics_build()));
  app.require_subcommand(0, 1)->footer("Start with: fibra evolve walk --for 1m");
  for (const Command& command : known) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary)->footer("");
    for (const Option& option : options_of(command)) declare(*subcommand, option);
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));  // it takes them last first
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
    const int exit_code = parse_and_run({argv + 1, argv + argc});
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
