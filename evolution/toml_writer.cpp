#include "evolution/toml_writer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"

namespace fibra {
namespace {

std::string heading_of(const Key& key) { return key.name.substr(0, key.name.rfind('.')); }

std::string comment_on(const Key& key) {
  std::string allowed;
  if (std::holds_alternative<Rows>(key.value)) {
    allowed = fmt::format("rows of {}", fmt::join(key.names, ", "));
  } else if (!key.names.empty()) {
    allowed = one_of(key.names);
  } else if (key.range.low < key.range.high) {
    allowed =
        fmt::format("{} to {}{}{}", key.range.low, key.range.high, key.unit.empty() ? "" : " ", key.unit);
  }
  return allowed.empty() ? key.meaning : fmt::format("{} ({})", key.meaning, allowed);
}

std::string stage_field(Stage stage) {
  return stage == Stage::Body ? "stage = \"body\"" : "stage = \"brain\"";
}

std::string argument_fields(const Argument& argument) {
  std::string fields = "name = " + to_text(argument.name);
  std::vector<std::string> names(argument.names.size());
  std::ranges::transform(argument.names, names.begin(),
                         [](const std::string& name) { return to_text(name); });
  if (!names.empty()) return fields + fmt::format(", names = [{}]", fmt::join(names, ", "));
  if (argument.count > 0) return fields + fmt::format(", count = {}", argument.count);
  fields += fmt::format(", low = {}, high = {}", to_text(argument.low), to_text(argument.high));
  return fields + (argument.cyclic ? ", cyclic = true" : "") +
         (argument.unit.empty() ? "" : ", unit = " + to_text(argument.unit));
}

}  // namespace

std::string to_toml(std::span<const Key> keys) {
  std::vector<std::string> headings;
  for (const Key& key : keys) {
    if (std::ranges::find(headings, heading_of(key)) == headings.end()) headings.push_back(heading_of(key));
  }
  std::string text;
  for (const std::string& heading : headings) {
    text += fmt::format("\n[{}]\n", heading);
    for (const Key& key : keys) {
      if (heading_of(key) != heading) continue;
      text += fmt::format("# {}\n{} = {}\n", comment_on(key), key.name.substr(heading.size() + 1),
                          to_text(key.value));
    }
  }
  return text;
}

std::string to_toml(const Lexicon& lexicon) {
  std::string text =
      "\n# What each word means. Without these tables, the species makes a lexicon to suit the settings "
      "above.\n";
  for (const Verb& verb : lexicon.verbs()) {
    text += fmt::format("\n[[lexicon]]\nverb = {}\nprefix = \"{}\"\n{}\n", to_text(verb.name),
                        verb.prefix.text(), stage_field(verb.stage));
    if (!verb.takes_tail()) continue;
    text += verb.traits.empty() ? "arguments = [\n" : "traits = [\n";
    for (const Argument& argument : verb.arguments)
      text += fmt::format("  {{ {} }},\n", argument_fields(argument));
    for (const Trait& trait : verb.traits)
      text += fmt::format("  {{ {}, {} }},\n", argument_fields(trait.value), stage_field(trait.stage));
    text += "]\n";
  }
  return text;
}

}  // namespace fibra
