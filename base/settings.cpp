#include "base/settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"

namespace fibra {
namespace {

std::string toml_string(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c < 0x20 || c == 0x7F ? fmt::format("\\u{:04x}", c) : std::string(1, static_cast<char>(c));
  }
  return quoted + '"';
}

// Whole numbers past 2^53 would print as integers that TOML cannot hold.
std::string toml_number(double number) {
  return std::abs(number) < 1e15 ? fmt::format("{}", number) : fmt::format("{:.17e}", number);
}

[[noreturn]] void wrong(std::string_view name, std::string_view wanted, const Value& value) {
  throw SettingError(name, fmt::format("must be {}, not {}", wanted, excerpt(to_text(value))));
}

template <class Type>
const Type& typed(std::string_view name, const Value& value, std::string_view wanted) {
  if (!std::holds_alternative<Type>(value)) wrong(name, wanted, value);
  return std::get<Type>(value);
}

double number_within(std::string_view name, const Value& value, Range range, bool whole) {
  const std::string wanted =
      fmt::format("a {}number from {} to {}", whole ? "whole " : "", range.low, range.high);
  const auto* integer = std::get_if<std::int64_t>(&value);
  const double number =
      integer != nullptr ? static_cast<double>(*integer) : typed<double>(name, value, wanted);
  if (!(number >= range.low && number <= range.high) || (whole && number != std::floor(number))) {
    wrong(name, wanted, value);
  }
  return number;
}

}  // namespace

std::string to_text(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return std::to_string(*integer);
  if (const auto* text = std::get_if<std::string>(&value)) return toml_string(*text);
  if (const auto* number = std::get_if<double>(&value)) {
    const std::string text = toml_number(*number);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
  }
  std::string text = "[";
  for (const auto& row : std::get<Rows>(value)) {
    text += "\n  [";
    for (std::size_t i = 0; i < row.size(); ++i) text += (i == 0 ? "" : ", ") + toml_number(row[i]);
    text += "],";
  }
  return text + (text.size() > 1 ? "\n]" : "]");
}

double widen(float number) { return std::strtod(fmt::format("{}", number).c_str(), nullptr); }

const Value* Keys::given(std::string_view name) const {
  const auto found = given_->find(name);
  return found == given_->end() ? nullptr : &found->second;
}

void Keys::number(std::string_view name, float& field, Range range, std::string_view unit,
                  std::string_view meaning) {
  if (const Value* value = given(name)) field = static_cast<float>(number_within(name, *value, range, false));
  keys_.push_back({std::string(name), widen(field), std::string(unit), std::string(meaning), range});
}

void Keys::integer(std::string_view name, int& field, Range range, std::string_view unit,
                   std::string_view meaning) {
  if (const Value* value = given(name)) field = static_cast<int>(number_within(name, *value, range, true));
  keys_.push_back({std::string(name), std::int64_t{field}, std::string(unit), std::string(meaning), range});
}

void Keys::flag(std::string_view name, bool& field, std::string_view meaning) {
  if (const Value* value = given(name)) {
    const std::string word = lower_case(
        std::holds_alternative<std::string>(*value) ? std::get<std::string>(*value) : to_text(*value));
    if (word != "true" && word != "false") wrong(name, "true or false", *value);
    field = word == "true";
  }
  keys_.push_back({.name = std::string(name), .value = field, .meaning = std::string(meaning)});
}

void Keys::text(std::string_view name, std::string& field, std::string_view meaning) {
  if (const Value* value = given(name)) field = typed<std::string>(name, *value, "text in quotes");
  keys_.push_back({.name = std::string(name), .value = field, .meaning = std::string(meaning)});
}

void Keys::rows(std::string_view name, Rows& field, std::vector<std::string> columns,
                std::string_view meaning) {
  if (const Value* value = given(name)) {
    const std::string wanted = fmt::format("rows of numbers, [[{}], ...]", fmt::join(columns, ", "));
    field = typed<Rows>(name, *value, wanted);
    for (const auto& row : field) {
      const bool finite = std::ranges::all_of(row, [](double x) { return std::isfinite(x); });
      if (row.size() != columns.size() || !finite) wrong(name, wanted, Rows{row});
    }
  }
  keys_.push_back({.name = std::string(name),
                   .value = field,
                   .meaning = std::string(meaning),
                   .names = std::move(columns)});
}

void Keys::choice(std::string_view name, std::string& field, std::vector<std::string> options,
                  std::string_view meaning) {
  if (const Value* value = given(name)) {
    field = lower_case(typed<std::string>(name, *value, one_of(options)));
    if (std::ranges::find(options, field) == options.end()) wrong(name, one_of(options), *value);
  }
  keys_.push_back({.name = std::string(name),
                   .value = field,
                   .meaning = std::string(meaning),
                   .names = std::move(options)});
}

Settings Keys::values() const {
  Settings values;
  for (const Key& key : keys_) values[key.name] = key.value;
  return values;
}

}  // namespace fibra
