#include "lab/scene/scene.hpp"

#include "base/text.hpp"
#include "evolution/presets.hpp"
#include "evolution/run_reader.hpp"
#include "evolution/toml_writer.hpp"

namespace fibra {
namespace {

// It offers the flat kinds too, so that a mistyped kind is answered with all that there are.
void describe_kind(Keys& keys, std::string& kind) {
  std::vector<std::string> kinds = flat_kinds;
  kinds.insert(kinds.end(), {"paddock", "shrinking"});
  keys.choice("scene.kind", kind, kinds, "The kind of scene");
}

template <class Described>
std::string keys_toml(std::string kind, Described& scene) {
  const Settings none;
  Keys keys(none);
  describe_kind(keys, kind);
  scene.describe(keys);
  return to_toml(keys.all());
}

}  // namespace

bool names_scene(const std::string& name) {
  const bool toml = lower_case(std::filesystem::path(name).extension().string()) == ".toml";
  return (toml || find_preset(name) != nullptr) && !is_run(name);
}

Scene resolve_scene(const Document& document) {
  if (is_flat_scene(document)) return read_scene(document);
  Scene scene;
  std::ignore = resolve(document, [&](Keys& keys) {
    std::string kind = "paddock";
    describe_kind(keys, kind);
    if (kind == "paddock") {
      scene.emplace<PaddockScene>(PaddockScene{document.folder, document.seed.value_or(1)}).describe(keys);
    } else {
      scene.emplace<ShrinkingScene>().describe(keys);
    }
  });
  return scene;
}

std::string scene_toml(Scene scene) {
  if (auto* paddock = std::get_if<PaddockScene>(&scene))
    return fmt::format("seed = {}\n{}", paddock->seed, keys_toml("paddock", *paddock));
  if (auto* shrinking = std::get_if<ShrinkingScene>(&scene)) return keys_toml("shrinking", *shrinking);
  return to_toml(std::get<NamedScene>(scene));
}

}  // namespace fibra
