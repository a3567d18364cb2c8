#include "cli/running.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "cli/grace.hpp"
#include "cli/terminal.hpp"
#include "evolution/cluster.hpp"
#include "lab/audit/audit.hpp"
#include "lab/run_status.hpp"

namespace fibra {
namespace {

std::string progress_text(const std::optional<GenerationRow>& latest, double seconds, double share,
                          const std::string& unit) {
  const std::string time =
      share > 0 ? duration_text(seconds * (1 - share) / share) + " left" : duration_text(seconds);
  if (!latest) return "judging the founders, " + time;
  return fmt::format("generation {}, best {:.2f} {} held out, {}", latest->generation, latest->best.held_out,
                     unit, time);
}

std::string next_commands(const std::string& run) {
  const auto line = [&](std::string_view verb, std::string_view rest, std::string_view purpose) {
    return fmt::format("  {} {:<{}}  # {}\n", program_name(), fmt::format("{} {}{}", verb, run, rest),
                       run.size() + 22, purpose);
  };
  return "\nNext:\n" + line("view", "", "watch the champion") +
         line("render", " -o best.gif", "film it, with no display") + line("decode", "", "read its genome") +
         line("report", " -o report.html", "see how the run went") + line("resume", " --for 8h", "go on");
}

}  // namespace

Limits read_limits(const Arguments& arguments) {
  return {.generation = arguments.integer("--generations", 0, std::numeric_limits<int>::max() - 1),
          .seconds = arguments.seconds("--for")};
}

std::function<int(const Arguments&)> on_all_ranks(int (*command)(const Arguments&, Executor&)) {
  return [command](const Arguments& arguments) {
    return lead_or_serve([&](Executor& executor) { return command(arguments, executor); }, stop_on_signals);
  };
}

int carry_on(const std::filesystem::path& run, const Limits& limits, const Arguments& arguments,
             Executor& executor) {
  const StopFlag& stop = stop_on_signals();
  const std::string run_word = shell_word(run.string());
  const std::string resume = fmt::format("{} resume {}", program_name(), run_word);
  const std::string unit = make_species(RunReader(run).experiment().recipe)->unit();
  ProgressBar bar;
  const RunObserver observer{[&](const std::optional<GenerationRow>& latest, double seconds, double share) {
                               bar.show(share, progress_text(latest, seconds, share, unit));
                             },
                             std::bind_front(&ProgressBar::tell, &bar)};
  try {
    continue_run(run, limits, stop, observer, &executor);
    // A signal asks for the prompt back, or the machine, so the audit then has only a moment.
    bar.show(0, "auditing the best");
    const Grace grace(stop, std::chrono::milliseconds(1000));
    static_cast<void>(audit_run(run, grace.flag()));
  } catch (const Stopped&) {
    bar.tell(fmt::format("There was no time for the audit. To do it: {} audit {}", program_name(), run_word));
  } catch (const InputError&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{}. Every finished generation is safe; when there is room to write, go on with: {}",
                    error.what(), resume));
  }
  bar.clear();
  if (stop.raised()) tell("Stopped. To go on: " + resume);
  if (arguments.json()) {
    print_json(status_json(run));
  } else {
    fmt::print("{}{}", status_text(run, false), next_commands(run_word));
  }
  return 0;
}

}  // namespace fibra
