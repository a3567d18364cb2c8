// Settings as users type them, in TOML files and after --set. Experiments and scenes both come this way.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "base/settings.hpp"
#include "genome/lexicon.hpp"

namespace fibra {

// The texts of --set KEY=VALUE, in order.
using Overrides = std::span<const std::string>;

// Values that are not checked yet, each with where it was typed.
struct Document {
  std::string name;              // the preset's, or the file's without its ending
  std::filesystem::path folder;  // of the file, for the paths in it; empty for a preset
  Settings values;
  std::map<std::string, std::string, std::less<>> origins;  // "walk.toml:3", for the keys that a user typed
  std::optional<std::vector<Verb>> lexicon;                 // from [[lexicon]] tables
  std::string lexicon_origin;
  std::optional<std::uint64_t> seed;

  [[nodiscard]] bool is_scene() const { return values.contains("scene.kind"); }
};

// A preset by its name, or a TOML file on top of the preset that its `preset` key names.
[[nodiscard]] Document load_document(const std::string& preset_or_file);
[[nodiscard]] Document parse_document(std::string_view toml, const std::string& source);

void apply_overrides(Document& document, Overrides overrides);

// Checks the document against the keys that `describe` lists, and returns them all with their values.
// An error names the line or flag; an unknown key gets the nearest known one.
[[nodiscard]] std::vector<Key> resolve(const Document& document, const std::function<void(Keys&)>& describe);

}  // namespace fibra
