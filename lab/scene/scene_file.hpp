// Flat worlds as users name, type and save them.
#pragma once

#include "lab/subject/subject.hpp"
#include "world/flat/flat_scene.hpp"

namespace fibra {

struct NamedScene {
  std::string name;
  FlatScene scene;
  std::uint64_t seed = 1;
};

[[nodiscard]] bool is_flat_scene(const Document& document);

// A `world.picture` is turned into walls and food here, so the scene no longer needs it.
[[nodiscard]] NamedScene read_scene(Document document);

// A flat creature's trial: by default, its first held-out one. Refuses a creature of another species.
[[nodiscard]] NamedScene trial_scene(const Subject& subject, std::optional<std::uint64_t> seed = {});

// Takes a scene's preset or file, or else a SUBJECT.
[[nodiscard]] NamedScene find_scene(const std::string& name, Overrides overrides = {},
                                    std::optional<std::uint64_t> seed = {});

// A commented file that stands alone, and reads back as the same scene.
[[nodiscard]] std::string to_toml(const NamedScene& named);

}  // namespace fibra
