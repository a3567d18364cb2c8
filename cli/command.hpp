// A command is plain data and one function. Only program.cpp includes CLI11, which compiles slowly.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fibra {

struct Option {
  enum class Count { Optional, Required, Any, AtLeastOne };

  std::string name;        // "--seed", "-o,--output", or a positional's name such as "SUBJECT"
  std::string value_name;  // "N"; empty for a flag or a positional
  std::string help;
  Count count = Count::Optional;
};

// What the user typed, by each option's first name. Numbers are read strictly, and a bad one names its flag.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>> given) : given_(std::move(given)) {}

  [[nodiscard]] bool has(const std::string& name) const { return !texts(name).empty(); }
  [[nodiscard]] const std::vector<std::string>& texts(const std::string& name) const;
  [[nodiscard]] std::string text(const std::string& name, const std::string& otherwise = "") const;
  [[nodiscard]] std::optional<std::string> maybe(const std::string& name) const;
  [[nodiscard]] std::optional<std::int64_t> integer(const std::string& name, std::int64_t low,
                                                    std::int64_t high) const;
  [[nodiscard]] std::optional<double> number(const std::string& name, double low, double high) const;
  [[nodiscard]] std::optional<double> seconds(const std::string& name) const;  // from "30s", "1h30m"...
  [[nodiscard]] std::optional<std::uint64_t> seed(const std::string& name = "--seed") const;

  // Every command takes --json, --set and --threads.
  [[nodiscard]] bool json() const { return has("--json"); }
  [[nodiscard]] const std::vector<std::string>& overrides() const { return texts("--set"); }

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::function<int(const Arguments&)> run;  // returns the exit code; an InputError becomes exit 2
};

inline const Option subject_option{"SUBJECT", "",
                                   "A champion file, a run folder, RUN:ID, bits, a file of bits, an NTRTsim "
                                   ".yaml model, three-bar or six-bar",
                                   Option::Count::Required};

inline const std::vector<Option> common_options{
    {"--set", "KEY=VALUE", "Override one setting; may be given many times", Option::Count::Any},
    {"--threads", "N", "How many threads to use; all cores by default"},
    {"--json", "", "Print one JSON object, and nothing else, on standard output"}};

// Its own, then the common ones.
[[nodiscard]] inline std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options = command.options;
  options.insert(options.end(), common_options.begin(), common_options.end());
  return options;
}

// In the order of --help.
[[nodiscard]] std::vector<Command> commands();

}  // namespace fibra
