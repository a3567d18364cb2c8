#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/error.hpp"

namespace fibra {

using Rows = std::vector<std::vector<double>>;
using Value = std::variant<bool, std::int64_t, double, std::string, Rows>;
using Settings = std::map<std::string, Value, std::less<>>;  // by dotted key, such as "physics.gravity"

// The value as TOML, which reads back exactly.
[[nodiscard]] std::string to_text(const Value& value);

// The double with the float's shortest decimal form: 0.05F gives 0.05, not 0.05000000074.
[[nodiscard]] double widen(float number);

struct Range {
  double low = 0;
  double high = 0;
};

// One row of the table that reads, validates and documents the settings.
struct Key {
  std::string name;
  Value value;
  std::string unit;
  std::string meaning;
  Range range;                     // of a number
  std::vector<std::string> names;  // a choice's options, or a table's columns
};

// Carries its key, so that whoever read the file can add the line.
class SettingError : public InputError {
 public:
  SettingError(std::string_view name, std::string_view cause)
      : InputError(fmt::format("{} {}", name, cause)), key(name) {}
  std::string key;
};

// A settings struct lists its fields once, in `void describe(Keys&)`. Each call below checks the given
// value of that key, if there is one, stores it in the field, and notes the key with the field's value.
class Keys {
 public:
  explicit Keys(const Settings& given) : given_(&given) {}
  explicit Keys(Settings&&) = delete;

  void number(std::string_view name, float& field, Range range, std::string_view unit,
              std::string_view meaning);
  void integer(std::string_view name, int& field, Range range, std::string_view unit,
               std::string_view meaning);
  void flag(std::string_view name, bool& field, std::string_view meaning);
  void text(std::string_view name, std::string& field, std::string_view meaning);
  void rows(std::string_view name, Rows& field, std::vector<std::string> columns, std::string_view meaning);
  void choice(std::string_view name, std::string& field, std::vector<std::string> options,
              std::string_view meaning);

  // The options name the enumerators, in order.
  template <class Enum>
    requires std::is_enum_v<Enum>
  void choice(std::string_view name, Enum& field, const std::vector<std::string>& options,
              std::string_view meaning) {
    std::string chosen = options.at(static_cast<std::size_t>(field));
    choice(name, chosen, options, meaning);
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (options[i] == chosen) field = static_cast<Enum>(i);
    }
  }

  [[nodiscard]] const std::vector<Key>& all() const { return keys_; }
  [[nodiscard]] Settings values() const;

 private:
  [[nodiscard]] const Value* given(std::string_view name) const;

  const Settings* given_;
  std::vector<Key> keys_;
};

// Keys that the struct does not describe are left for others; those not given keep their defaults.
template <class Described>
[[nodiscard]] Described read_settings(const Settings& given) {
  Described described;
  Keys keys(given);
  described.describe(keys);
  return described;
}

}  // namespace fibra
