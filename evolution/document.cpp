#include "evolution/document.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "evolution/presets.hpp"

namespace fibra {
namespace {

constexpr int most_name_parts = 1000;

std::string place_of(const toml::node& node) {
  return fmt::format("{}:{}", *node.source().path, node.source().begin.line);
}

// toml++ nests a table for each part of a dotted name, and has no limit on that depth.
toml::table parse_toml(std::string_view text, const std::string& source) {
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\n,=#", start), text.size());
    if (std::count(text.begin() + start, text.begin() + end, '.') > most_name_parts) {
      refuse("{}: a name has more than {} parts", source, most_name_parts);
    }
    start = end + 1;
  }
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

// Takes the key out of the document, if it is there.
std::optional<Value> take(Document& document, const std::string& key) {
  auto node = document.values.extract(key);
  return node ? std::optional(std::move(node.mapped())) : std::nullopt;
}

void take_seed(Document& document) {
  const std::optional<Value> seed = take(document, "seed");
  if (!seed) return;
  const auto* real = std::get_if<double>(&*seed);
  const auto* integer = std::get_if<std::int64_t>(&*seed);
  const bool whole_real = real != nullptr && *real >= 0 && *real < 0x1p53 && *real == std::floor(*real);
  if (!whole_real && (integer == nullptr || *integer < 0)) {
    refuse("{}: seed must be a whole number, 0 or more, not {}", document.origins.at("seed"),
           excerpt(to_text(*seed)));
  }
  document.seed = whole_real ? static_cast<std::uint64_t>(*real) : static_cast<std::uint64_t>(*integer);
  document.origins.erase("seed");
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names(presets().size());
  std::ranges::transform(presets(), names.begin(), &Preset::name);
  return names;
}

Document preset_document(const Preset& preset) {
  Document document = parse_document(preset.toml, preset.name);
  document.name = preset.name;
  document.origins.clear();
  return document;
}

void inherit_preset(Document& document) {
  const std::optional<Value> name = take(document, "preset");
  if (!name) return;
  const auto* text = std::get_if<std::string>(&*name);
  const Preset* preset = text == nullptr ? nullptr : find_preset(*text);
  if (preset == nullptr) {
    refuse("{}: there is no preset {}; use {}", document.origins.at("preset"), excerpt(to_text(*name)),
           one_of(preset_names()));
  }
  document.origins.erase("preset");
  document.values.merge(preset_document(*preset).values);
}

}  // namespace

Document parse_document(std::string_view toml, const std::string& source) {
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
  take_seed(document);
  inherit_preset(document);
  return document;
}

Document load_document(const std::string& preset_or_file) {
  const std::filesystem::path path = preset_or_file;
  if (const Preset* preset = find_preset(preset_or_file)) return preset_document(*preset);
  if (std::error_code unusable;
      !std::filesystem::exists(path, unusable) && !path.has_parent_path() && !path.has_extension()) {
    refuse("'{}' is neither a preset nor a file; did you mean '{}'? `fibra presets` lists them",
           excerpt(preset_or_file), nearest(preset_or_file, preset_names()));
  }
  Document document = parse_document(read_text(path), preset_or_file);
  document.name = path.stem().string();
  document.folder = std::filesystem::absolute(path).parent_path();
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

void apply_overrides(Document& document, Overrides overrides) {
  for (const std::string& text : overrides) {
    const std::size_t equals = text.find('=');
    const std::string key = lower_case(trimmed(std::string_view(text).substr(0, equals)));
    if (equals == std::string::npos || key.empty())
      refuse("--set {}: write it as KEY=VALUE, such as physics.gravity=1.62", excerpt(text));
    document.values[key] = parse_value(trimmed(std::string_view(text).substr(equals + 1)));
    document.origins[key] = "--set " + excerpt(text);
  }
  take_seed(document);
}

std::vector<Key> resolve(const Document& document, const std::function<void(Keys&)>& describe) {
  Keys keys(document.values);
  try {
    describe(keys);
  } catch (const SettingError& error) {
    const auto origin = document.origins.find(error.key);
    refuse("{}: {}", origin == document.origins.end() ? document.name : origin->second, error.what());
  }
  std::vector<std::string> known(keys.all().size());
  std::ranges::transform(keys.all(), known.begin(), &Key::name);
  // Only what a user typed must be known: a preset's key may have lost its use when they changed the task.
  for (const auto& [key, origin] : document.origins) {
    if (std::ranges::find(known, key) == known.end()) {
      refuse("{}: unknown key '{}'; did you mean '{}'?", origin, excerpt(key), nearest(key, known));
    }
  }
  return keys.all();
}

}  // namespace fibra
