#include "lab/inspector/instruction.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <limits>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace fibra {
namespace {

// An amount is printed to a five-hundredth of its range or finer.
constexpr double least_printed_steps = 500;

// In units of the last printed digit.
struct Scale {
  int decimals = 0;
  double steps = 0;
};

Scale scale_of(const Argument& amount) {
  Scale scale{0, amount.high - amount.low};
  for (; scale.steps < least_printed_steps; scale.steps *= 10) ++scale.decimals;
  return scale;
}

// Not std::from_chars, which libc++ lacks for doubles before version 20.
std::optional<double> read_number(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.e") != std::string::npos) return {};
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return {};
  return number;
}

double as_printed(const Argument& argument, double value) {
  if (argument.count > 0) return value;
  return *read_number(fmt::format("{:.{}f}", value, scale_of(argument).decimals)) + 0.0;  // never -0
}

std::string value_text(const Argument& argument, double value) {
  if (!argument.names.empty()) return argument.names.at(static_cast<std::size_t>(value));
  // A unit is shown only if a listing would read it back as one token.
  const bool shown =
      !argument.unit.empty() && argument.unit.find_first_of(" \t\r\n,=#@") == std::string::npos;
  return fmt::format("{}{}{}", as_printed(argument, value), shown ? " " : "", shown ? argument.unit : "");
}

[[noreturn]] void refuse_value(const Argument& argument, std::string_view typed) {
  const std::string wanted =
      !argument.names.empty() ? one_of(argument.names)
      : argument.count > 0
          ? fmt::format("a whole number from 0 to {}", argument.count - 1)
          : fmt::format("a number from {:g} to {}", argument.low, value_text(argument, argument.high));
  refuse("{} must be {}, not {}", argument.name, wanted,
         typed.empty() ? "nothing" : '\'' + excerpt(typed) + "'");
}

double read_value(const Argument& argument, const std::string& typed) {
  const std::optional<double> number = read_number(typed);
  for (std::size_t i = 0; i < argument.names.size(); ++i) {
    const std::string& name = argument.names[i];
    if (lower_case(name) == typed || (number && number == read_number(name))) return static_cast<double>(i);
  }
  if (!number || !argument.names.empty()) refuse_value(argument, typed);
  const bool fits = argument.count > 0
                        ? *number >= 0 && *number < argument.count && *number == std::floor(*number)
                        : *number >= std::min(argument.low, as_printed(argument, argument.low)) &&
                              *number <= std::max(argument.high, as_printed(argument, argument.high));
  if (!fits) refuse_value(argument, typed);
  return *number;
}

// The index of the item with this name.
template <class Items, class Name>
int choose(const Items& items, const Name& name_of, const std::string& typed, std::string_view kind) {
  std::vector<std::string> names;
  for (const auto& item : items) {
    names.push_back(lower_case(std::invoke(name_of, item)));
    if (names.back() == typed) return static_cast<int>(names.size() - 1);
  }
  refuse("expected {}, not '{}'{}", kind, excerpt(typed), names.empty() ? "" : "; use " + one_of(names));
}

Meaning read_meaning(const Lexicon& lexicon, std::span<const std::string> tokens) {
  const auto token = [&](std::size_t at) { return at < tokens.size() ? tokens[at] : ""; };
  Meaning meaning{.verb = choose(lexicon.verbs(), &Verb::name, token(0), "a verb")};
  const Verb& verb = lexicon.verbs()[meaning.verb];
  if (!verb.traits.empty()) {
    meaning.trait = choose(
        verb.traits, [](const Trait& trait) { return trait.value.name; }, token(1), "a trait");
  }
  const std::span<const Argument> arguments = lexicon.arguments(meaning);
  std::array<bool, max_arguments> given{};
  for (std::size_t at = 1; at < tokens.size();) {
    const int index =
        choose(arguments, &Argument::name, token(at++), arguments.empty() ? "the line's end" : "an argument");
    const Argument& argument = arguments[index];
    if (std::exchange(given.at(index), true)) refuse("{} is given twice; drop one", argument.name);
    meaning.values.at(index) = read_value(argument, token(at++));
    if (token(at) == lower_case(argument.unit)) ++at;
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!given.at(i)) {
      refuse("{} needs its {}; write it like '{}'", verb.name, arguments[i].name,
             instruction_text(lexicon, lexicon.read(lexicon.write(meaning))));
    }
  }
  return meaning;
}

Meaning as_printed(const Lexicon& lexicon, Meaning meaning) {
  if (meaning.silent()) return meaning;
  const std::span<const Argument> arguments = lexicon.arguments(meaning);
  for (std::size_t i = 0; i < arguments.size(); ++i)
    meaning.values.at(i) = as_printed(arguments[i], meaning.values.at(i));
  return meaning;
}

}  // namespace

std::string arguments_text(const Lexicon& lexicon, const Meaning& meaning) {
  if (meaning.silent()) return "";
  std::string text;
  std::size_t index = 0;
  for (const Argument& argument : lexicon.arguments(meaning)) {
    text +=
        (text.empty() ? "" : " ") + argument.name + " " + value_text(argument, meaning.values.at(index++));
  }
  return text;
}

std::string instruction_text(const Lexicon& lexicon, const Meaning& meaning) {
  const std::string arguments = arguments_text(lexicon, meaning);
  return std::string(lexicon.verb_name(meaning)) + (arguments.empty() ? "" : " ") + arguments;
}

Bits instruction_word(const Lexicon& lexicon, std::span<const std::string> tokens, const Bits& exact) {
  const Meaning meaning = read_meaning(lexicon, tokens);
  if (as_printed(lexicon, lexicon.read(exact)) == meaning) return exact;
  const std::span<const Argument> arguments = lexicon.arguments(meaning);
  if (arguments.empty() || arguments.back().count > 0) return lexicon.write(meaning);
  // A word is within one step of its amount, so with steps under half a digit it prints as it was typed.
  const double steps =
      std::min<double>(2.5 * scale_of(arguments.back()).steps, std::numeric_limits<int>::max());
  return lexicon.write(meaning, static_cast<int>(steps));
}

}  // namespace fibra
