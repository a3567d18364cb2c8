#include "lab/preset_text.hpp"

#include "evolution/experiment.hpp"
#include "evolution/presets.hpp"
#include "lab/scene/scene.hpp"

namespace fibra {

std::string preset_text(const std::string& preset_or_file, Overrides overrides, bool with_lexicon) {
  Document document = load_document(preset_or_file);
  apply_overrides(document, overrides);
  const Preset* preset = find_preset(preset_or_file);
  const std::string heading = preset == nullptr ? "" : fmt::format("# {}\n", preset->summary);
  if (document.is_scene()) {
    if (with_lexicon) refuse("--lexicon: {} is a scene, which has none; drop it", preset_or_file);
    return heading + scene_toml(resolve_scene(document));
  }
  return heading + to_toml(resolve_experiment(document), with_lexicon || document.lexicon);
}

}  // namespace fibra
