#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fibra {

// A file of presets/, built into the program. One that sets `scene.kind` is a scene.
struct Preset {
  std::string name;
  std::string kind;     // "experiment" or "scene"
  std::string summary;  // its first line, a comment
  std::string_view toml;
};

[[nodiscard]] const std::vector<Preset>& presets();
[[nodiscard]] const Preset* find_preset(std::string_view name);

}  // namespace fibra
