#include "lab/scene/scene_file.hpp"

#include "base/text.hpp"
#include "evolution/toml_writer.hpp"
#include "lab/scene/scene.hpp"
#include "lab/scene/scene_picture.hpp"
#include "world/flat/flat_species.hpp"

namespace fibra {
namespace {

constexpr std::string_view picture_key = "world.picture";

// Only a world with walls can have a picture.
void describe_with_picture(Keys& keys, FlatScene& scene) {
  std::string picture;
  scene.describe(keys);
  if (!std::holds_alternative<VehicleScene>(scene.world)) {
    keys.text(picture_key, picture,
              "A PNG, JPEG or PGM file to lay over the field: dark is wall or surface, and green is food");
  }
}

// The picture stands in for the preset's size and layout, and adds to what the user typed.
void lay_picture(Document& document, const std::string& file) {
  const auto typed = [&](const char* key) { return document.origins.contains(key); };
  const auto origin = document.origins.find(picture_key);
  const bool in_file = origin != document.origins.end() && !origin->second.starts_with("--set");
  const ScenePicture picture(in_file ? document.folder / file : std::filesystem::path(file));
  if (!typed("world.width")) document.values["world.width"] = std::int64_t{picture.width()};
  if (!typed("world.height")) document.values["world.height"] = std::int64_t{picture.height()};
  if (!typed("walker.surface")) document.values["walker.surface"] = "none";

  // Whatever is wrong with these is reported with its line when the whole document is resolved.
  Field field;
  Keys keys(document.values);
  try {
    field.describe(keys);
  } catch (const SettingError&) {
    return;
  }
  const auto add = [&](const char* key, const Rows& more) {
    if (!typed(key)) document.values[key] = Rows{};
    if (auto* rows = std::get_if<Rows>(&document.values[key]))
      rows->insert(rows->end(), more.begin(), more.end());
  };
  add("world.walls", picture.walls(field.width, field.height));
  add("food.sites", picture.food(field.width, field.height));
}

}  // namespace

bool is_flat_scene(const Document& document) {
  const auto* kind =
      document.is_scene() ? std::get_if<std::string>(&document.values.at("scene.kind")) : nullptr;
  return kind != nullptr && std::ranges::count(flat_kinds, lower_case(*kind)) > 0;
}

NamedScene read_scene(Document document) {
  if (!document.is_scene()) {
    refuse(
        "{} is no scene: it sets no scene.kind. If it is an experiment, evolve it and name the run's folder "
        "here",
        document.name);
  }
  if (document.lexicon) refuse("{}: a scene has no lexicon; remove it", document.lexicon_origin);
  if (const auto picture = document.values.find(picture_key); picture != document.values.end()) {
    const auto* file = std::get_if<std::string>(&picture->second);
    if (file != nullptr && !file->empty()) lay_picture(document, *file);
  }
  NamedScene named{.name = document.name, .seed = document.seed.value_or(1)};
  std::ignore = resolve(document, [&](Keys& keys) { describe_with_picture(keys, named.scene); });
  return named;
}

NamedScene trial_scene(const Subject& subject, std::optional<std::uint64_t> seed) {
  const std::unique_ptr<Creature> creature = make_species(subject.recipe)->grow(subject.genome);
  const auto* flat = dynamic_cast<const FlatCreature*>(creature.get());
  if (flat == nullptr) {
    refuse("{}: this needs a scene, or a slime, physarum or vehicle, and that is a {}", subject.name,
           species_kind(subject.recipe.settings).name);
  }
  const std::uint64_t trial = seed.value_or(held_out_seeds().front());
  return {subject.name, flat->scene(trial), trial};
}

NamedScene find_scene(const std::string& name, Overrides overrides, std::optional<std::uint64_t> seed) {
  if (!names_scene(name)) return trial_scene(find_subject(name, overrides), seed);
  Document document = load_document(name);
  apply_overrides(document, overrides);
  if (seed) document.seed = seed;
  return read_scene(std::move(document));
}

std::string to_toml(const NamedScene& named) {
  const Settings none;
  Keys keys(none);
  FlatScene scene = named.scene;
  describe_with_picture(keys, scene);
  return fmt::format("seed = {}\n{}", named.seed, to_toml(keys.all()));
}

}  // namespace fibra
