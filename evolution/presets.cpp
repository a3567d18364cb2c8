#include "evolution/presets.hpp"

#include <algorithm>
#include <filesystem>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "evolution/toml_reader.hpp"

namespace fibra {

std::span<const EmbeddedFile> preset_files();

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all = [] {
    std::vector<Preset> list;
    for (const EmbeddedFile& file : preset_files()) {
      const bool scene = read_toml(file.bytes, std::string(file.name)).is_scene();
      const std::string_view comment = file.bytes.substr(0, file.bytes.find('\n'));
      list.push_back({std::filesystem::path(file.name).stem().string(), scene ? "scene" : "experiment",
                      std::string(comment.substr(2)), file.bytes});
    }
    std::ranges::stable_sort(list, {}, &Preset::kind);
    return list;
  }();
  return all;
}

const Preset* find_preset(std::string_view name) {
  const auto found = std::ranges::find(presets(), lower_case(name), &Preset::name);
  return found == presets().end() ? nullptr : &*found;
}

}  // namespace fibra
