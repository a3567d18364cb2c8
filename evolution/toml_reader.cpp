#include "evolution/toml_reader.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace fibra {
namespace {

constexpr int most_name_parts = 1000;
constexpr std::size_t longest_name = 200;

std::string place_of(const toml::node& node) {
  return fmt::format("{}:{}", *node.source().path, node.source().begin.line);
}

// Takes the string or comment that the text starts with off it.
void skip_words(std::string_view& text) {
  const char mark = text.front();
  const bool triple = mark != '#' && text.starts_with(std::string(3, mark));
  const std::string close = mark == '#' ? "\n" : std::string(triple ? 3 : 1, mark);
  std::size_t at = close.size();
  while (at < text.size() && !text.substr(at).starts_with(close))
    at += mark == '"' && text[at] == '\\' ? 2 : 1;
  // A long string may end in quotes of its own, and a comment leaves its line's end.
  const std::size_t end = triple ? text.find_first_not_of(mark, at) : at + (mark == '#' ? 0 : 1);
  text.remove_prefix(std::min(end, text.size()));
}

// toml++ limits the depth of brackets, but nests a table for each part of a dotted name until the stack
// overflows. One dot in a name or number is free.
void check_name_parts(std::string_view text, const std::string& source) {
  int parts = 0;
  for (bool dotted = false; !text.empty();) {
    const char letter = text.front();
    if (letter == '"' || letter == '\'' || letter == '#') {
      skip_words(text);
      continue;
    }
    if (letter == '.' && std::exchange(dotted, true) && ++parts > most_name_parts)
      refuse("{}: its names have more than {} parts; a setting's name has two", source, most_name_parts);
    if (letter == '\n' || letter == ',' || letter == '=') dotted = false;
    text.remove_prefix(1);
  }
}

toml::table parse_toml(std::string_view text, const std::string& source) {
  check_name_parts(text, source);
  try {
    return toml::parse(text, source);
  } catch (const toml::parse_error& error) {
    refuse("{}:{}:{}: not valid TOML: {}", source, error.source().begin.line, error.source().begin.column,
           error.description());
  }
}

std::optional<Rows> to_rows(const toml::array& array) {
  Rows rows;
  for (const toml::node& row : array) {
    if (!row.is_array()) return std::nullopt;
    rows.emplace_back();
    for (const toml::node& cell : *row.as_array()) {
      if (!cell.is_number()) return std::nullopt;
      rows.back().push_back(cell.is_integer() ? static_cast<double>(cell.as_integer()->get())
                                              : cell.as_floating_point()->get());
    }
  }
  return rows;
}

std::optional<Value> to_value(const toml::node& node) {
  if (node.is_boolean()) return node.as_boolean()->get();
  if (node.is_integer()) return node.as_integer()->get();
  if (node.is_floating_point()) return node.as_floating_point()->get();
  if (node.is_string()) return node.as_string()->get();
  if (node.is_array()) return to_rows(*node.as_array());
  return std::nullopt;
}

void collect(const toml::node& node, const std::string& key, Document& document) {
  if (key.size() > longest_name)
    refuse("{}: no setting has a name as long as {}", place_of(node), excerpt(key));
  if (const toml::table* table = node.as_table()) {
    for (const auto& [name, child] : *table)
      collect(child, (key.empty() ? "" : key + ".") + lower_case(name.str()), document);
    return;
  }
  const std::optional<Value> value = to_value(node);
  if (!value)
    refuse("{}: {} must be a number, true, false, text in quotes, or rows of numbers", place_of(node),
           excerpt(key));
  if (!document.values.emplace(key, *value).second) {
    refuse("{}: {} is set twice; the other is at {}", place_of(node), excerpt(key), document.origins.at(key));
  }
  document.origins[key] = place_of(node);
}

// Runs `describe` over one table of a lexicon, so that it is checked as strictly as any settings.
void read_table(const toml::table& table, const std::function<void(Keys&)>& describe) {
  Document part{.name = place_of(table)};
  collect(table, "", part);
  static_cast<void>(resolve(part, describe));
}

// Takes the list of that name out of the table.
toml::array take_list(toml::table& table, std::string_view name, toml::node_type of,
                      std::string_view wanted) {
  const auto found = std::find_if(table.begin(), table.end(),
                                  [&](const auto& entry) { return lower_case(entry.first.str()) == name; });
  if (found == table.end()) return {};
  toml::array* list = found->second.as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous(of)))
    refuse("{}: {} must be {}", place_of(found->second), name, wanted);
  toml::array taken = std::move(*list);
  table.erase(found);
  return taken;
}

const std::vector<std::string> stage_names{"body", "brain"};

Trait read_argument(toml::table& table, bool with_stage) {
  Trait trait;
  Argument& argument = trait.value;
  for (const toml::node& name :
       take_list(table, "names", toml::node_type::string, "a list of names in quotes")) {
    argument.names.push_back(name.as_string()->get());
  }
  argument.count = static_cast<int>(argument.names.size());
  float low = 0;
  float high = 1;
  read_table(table, [&](Keys& keys) {
    keys.text("name", argument.name, "");
    keys.integer("count", argument.count, {0, 1e6}, "", "");
    keys.number("low", low, {-1e8, 1e8}, "", "");
    keys.number("high", high, {-1e8, 1e8}, "", "");
    keys.flag("cyclic", argument.cyclic, "");
    keys.text("unit", argument.unit, "");
    if (with_stage) keys.choice("stage", trait.stage, stage_names, "");
  });
  // As doubles, so that a stored lexicon comes back to the last bit.
  argument.low = table["low"].value<double>().value_or(widen(low));
  argument.high = table["high"].value<double>().value_or(widen(high));
  return trait;
}

Verb read_verb(toml::table& table) {
  Verb verb;
  for (toml::node& node : take_list(table, "arguments", toml::node_type::table, "a list of tables")) {
    verb.arguments.push_back(read_argument(*node.as_table(), false).value);
  }
  for (toml::node& node : take_list(table, "traits", toml::node_type::table, "a list of tables")) {
    verb.traits.push_back(read_argument(*node.as_table(), true));
  }
  std::string prefix;
  read_table(table, [&](Keys& keys) {
    keys.text("verb", verb.name, "");
    keys.text("prefix", prefix, "");
    keys.choice("stage", verb.stage, stage_names, "");
  });
  verb.name = lower_case(verb.name);
  verb.prefix = Bits::parse(prefix, place_of(table) + ": prefix");
  return verb;
}

}  // namespace

Document read_toml(std::string_view toml, const std::string& source) {
  toml::table table = parse_toml(toml, source);
  Document document{.name = source};
  for (toml::node& node :
       take_list(table, "lexicon", toml::node_type::table, "tables, each headed [[lexicon]]")) {
    if (!document.lexicon) {
      document.lexicon.emplace();
      document.lexicon_origin = place_of(node);
    }
    document.lexicon->push_back(read_verb(*node.as_table()));
  }
  collect(table, "", document);
  return document;
}

Value parse_value(std::string_view text) {
  try {
    const toml::table table = parse_toml(fmt::format("value = {}", text), "");
    if (const std::optional<Value> value = to_value(*table.get("value")); value && table.size() == 1)
      return *value;
  } catch (const InputError&) {
    // Not TOML, so it is a bare string.
  }
  return std::string(text);
}

}  // namespace fibra
