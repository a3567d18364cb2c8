#include "evolution/document.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "evolution/presets.hpp"
#include "evolution/toml_reader.hpp"

namespace fibra {
namespace {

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
  Document document = read_toml(toml, source);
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
  const std::string text = read_text(path);
  if (trimmed(text).empty())
    refuse("{}: the file is empty; `fibra presets walk` prints one to start from", preset_or_file);
  Document document = parse_document(text, preset_or_file);
  document.name = path.stem().string();
  document.folder = std::filesystem::absolute(path).parent_path();
  return document;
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
