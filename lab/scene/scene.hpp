// A scene of any kind: a world that plays and is not scored.
#pragma once

#include <variant>

#include "lab/scene/scene_file.hpp"
#include "lab/scene/tensegrity_scenes.hpp"

namespace fibra {

using Scene = std::variant<NamedScene, PaddockScene, ShrinkingScene>;

// Where a scene or a subject may stand, whether this name is to be read as a preset or a TOML file.
[[nodiscard]] bool names_scene(const std::string& name);

// Checks every key of a document that sets `scene.kind`.
[[nodiscard]] Scene resolve_scene(const Document& document);

// Commented TOML with every key, which reads back as the same scene.
[[nodiscard]] std::string scene_toml(Scene scene);

}  // namespace fibra
