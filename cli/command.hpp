// A command is plain data and one function. Only program.cpp includes CLI11, which compiles slowly.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fibra {

struct Option {
  enum class Count { Optional, Required, Any, AtLeastOne };

  // What its value names. Shell completion and the check of outputs go by this.
  enum class Names { Other, File, Subject, SubjectOrScene, Experiment, Preset, Output };

  std::string name;        // "--seed", "-o,--output", or a positional's name such as "SUBJECT"
  std::string value_name;  // "N"; empty for a flag or a positional
  std::string help;
  Count count = Count::Optional;
  Names names = Names::Other;

  [[nodiscard]] std::string first_name() const { return name.substr(0, name.find(',')); }
  [[nodiscard]] bool positional() const { return !name.starts_with('-'); }
  [[nodiscard]] bool required() const { return count == Count::Required || count == Count::AtLeastOne; }
  [[nodiscard]] bool repeats() const { return count == Count::Any || count == Count::AtLeastOne; }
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

  // Refuses a flag that would have no effect, if it was given.
  void forbid(const std::string& name, std::string_view why) const;

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::function<int(const Arguments&)> run;  // returns the exit code; an InputError becomes exit 2
};

inline const Option subject_option{
    "SUBJECT", "",
    "A run folder, RUN:ID, a champion file, a listing, bits or a file of them, an "
    "NTRTsim .yaml model, or a built-in name such as walker or six-bar",
    Option::Count::Required, Option::Names::Subject};

[[nodiscard]] inline Option output_option(std::string name, std::string value_name, std::string help,
                                          Option::Count count = Option::Count::Optional) {
  return {std::move(name), std::move(value_name), std::move(help), count, Option::Names::Output};
}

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
