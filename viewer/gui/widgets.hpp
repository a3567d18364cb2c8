// Dear ImGui pieces for a stage's panel.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/settings.hpp"

namespace fibra::viewer {

// One widget for each key, with its unit, its range and its meaning as a tip. Tables are left out, and so
// are keys not in `only`, unless that is empty. True if the user changed a value, which stays in its range.
bool edit_keys(std::span<Key> keys, std::span<const std::string_view> only = {});

// The same for a struct with `describe(Keys&)`. It stays as it was if `describe` refuses the change.
template <class Described>
bool edit_settings(Described& described, std::span<const std::string_view> only = {}) {
  Settings values;
  Keys listed(values);
  described.describe(listed);
  std::vector<Key> keys = listed.all();
  if (!edit_keys(keys, only)) return false;
  for (const Key& key : keys) values[key.name] = key.value;
  described = read_settings<Described>(values);
  return true;
}

// Wrapped text, never read as a format.
void paragraph(const std::string& text);
void note(const std::string& text);  // paler
void tip(const std::string& text);   // while the pointer rests on the last widget

// "fibra-1.png", or with the first higher number that no file in the working folder has.
[[nodiscard]] std::string unused_file_name(std::string_view stem, std::string_view ending);

}  // namespace fibra::viewer
