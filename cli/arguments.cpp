#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace fibra {
namespace {

// Takes a plain decimal number off the front of the text.
std::optional<double> take_number(std::string_view& text) {
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789.+-eE")));
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  text.remove_prefix(end - digits.c_str());
  return end == digits.c_str() ? std::nullopt : std::optional(number);
}

std::optional<double> whole_text_as_number(std::string_view text) {
  const std::optional<double> number = take_number(text);
  return text.empty() ? number : std::nullopt;
}

std::optional<double> parse_duration(std::string_view text) {
  static const std::map<std::string, double, std::less<>> units{{"ms", 1e-3}, {"s", 1},    {"m", 60},
                                                                {"min", 60},  {"h", 3600}, {"d", 86400}};
  double seconds = 0;
  do {
    const std::optional<double> count = take_number(text);
    const std::string_view name = text.substr(0, text.find_first_of("0123456789"));
    const auto unit = units.find(trimmed(name));
    if (!count || *count < 0 || unit == units.end()) return std::nullopt;
    seconds += *count * unit->second;
    text.remove_prefix(name.size());
  } while (!text.empty());
  return seconds > 0 && std::isfinite(seconds) ? std::optional(seconds) : std::nullopt;
}

}  // namespace

const std::vector<std::string>& Arguments::texts(const std::string& name) const { return given_.at(name); }

std::optional<std::string> Arguments::maybe(const std::string& name) const {
  return has(name) ? std::optional(texts(name).back()) : std::nullopt;
}

std::string Arguments::text(const std::string& name, const std::string& otherwise) const {
  return maybe(name).value_or(otherwise);
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t low,
                                               std::int64_t high) const {
  if (!has(name)) return std::nullopt;
  const std::string typed = text(name);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
  bool whole = error == std::errc() && end == typed.data() + typed.size();
  // 3.0 and 1e6 are whole too, as far as a double is exact.
  if (const auto real = whole_text_as_number(typed);
      !whole && real && std::abs(*real) < 0x1p53 && *real == std::floor(*real)) {
    value = static_cast<std::int64_t>(*real);
    whole = true;
  }
  if (!whole || value < low || value > high)
    refuse("{} must be a whole number from {} to {}, not '{}'", name, low, high, excerpt(typed));
  return value;
}

std::optional<double> Arguments::number(const std::string& name, double low, double high) const {
  if (!has(name)) return std::nullopt;
  const std::optional<double> value = whole_text_as_number(text(name));
  if (!value || *value < low || *value > high)
    refuse("{} must be a number from {} to {}, not '{}'", name, low, high, excerpt(text(name)));
  return value;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  const std::optional<double> value = parse_duration(lower_case(text(name)));
  if (!value)
    refuse("{} must be a time above 0 with its unit, such as 30s, 10m, 8h or 1h30m, not '{}'", name,
           excerpt(text(name)));
  return value;
}

void Arguments::forbid(const std::string& name, std::string_view why) const {
  if (has(name)) refuse("{}: {}", name, why);
}

std::optional<std::uint64_t> Arguments::seed(const std::string& name) const {
  return integer(name, 0, std::numeric_limits<std::int64_t>::max());
}

}  // namespace fibra
