#include "evolution/experiment.hpp"

#include "evolution/presets.hpp"
#include "evolution/search_settings.hpp"
#include "evolution/toml_writer.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

// A verb given with just its prefix keeps the species' own stage, arguments and traits.
Lexicon dialect(std::vector<Verb> verbs, const Lexicon& native) {
  for (Verb& verb : verbs) {
    const int row = native.find(verb.name);
    if (verb.takes_tail() || row == Meaning::none) continue;
    const Bits prefix = verb.prefix;
    verb = native.verbs()[row];
    verb.prefix = prefix;
  }
  Lexicon lexicon(std::move(verbs));
  check_dialect(lexicon, native);
  return lexicon;
}

}  // namespace

void describe_experiment(Keys& keys) {
  describe_species(keys);
  SearchSettings().describe(keys);
}

Experiment resolve_experiment(const Document& document) {
  if (document.is_scene()) refuse("'{}' is a scene, not an experiment; `fibra view` shows it", document.name);
  Experiment experiment{.name = document.name, .seed = document.seed};
  Recipe& recipe = experiment.recipe;
  for (const Key& key : resolve(document, describe_experiment)) recipe.settings[key.name] = key.value;
  recipe.lexicon = species_kind(recipe.settings).lexicon(recipe.settings);
  if (!document.lexicon) return experiment;
  try {
    recipe.lexicon = dialect(*document.lexicon, recipe.lexicon);
  } catch (const InputError& error) {
    refuse("{}: {}", document.lexicon_origin, error.what());
  }
  return experiment;
}

Experiment load_experiment(const std::string& preset_or_file, Overrides overrides) {
  Document document = load_document(preset_or_file);
  apply_overrides(document, overrides);
  return resolve_experiment(document);
}

std::string preset_of_species(const std::string& name) {
  std::string species;
  try {
    species = species_kind({{"species.name", name}}).name;
  } catch (const SettingError& error) {
    refuse("--species{}", error.what() + error.key.size());
  }
  if (species == tensegrity_species_name) return "walk";
  for (const Preset& preset : presets()) {
    if (preset.kind == "experiment" &&
        species_kind(load_experiment(preset.name).recipe.settings).name == species)
      return preset.name;
  }
  refuse("no preset evolves the species '{}'; name a file with --experiment", species);
}

Recipe with_overrides(const Recipe& recipe, Overrides overrides) {
  Document document{.name = "the stored settings",
                    .values = recipe.settings,
                    .lexicon = recipe.lexicon.verbs(),
                    .lexicon_origin = "the stored lexicon"};
  apply_overrides(document, overrides);
  return resolve_experiment(document).recipe;
}

std::string to_toml(const Experiment& experiment, bool with_lexicon) {
  Keys keys(experiment.recipe.settings);
  describe_experiment(keys);
  return (experiment.seed ? fmt::format("seed = {}\n", *experiment.seed) : "") + to_toml(keys.all()) +
         (with_lexicon ? to_toml(experiment.recipe.lexicon) : "");
}

}  // namespace fibra
