#include "evolution/experiment.hpp"

#include "evolution/search_settings.hpp"
#include "evolution/toml_writer.hpp"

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

void SearchSettings::describe(Keys& keys) {
  keys.choice("selection.method", method, {"elites", "tournament", "age", "random"},
              "Who survives and who breeds");
  keys.integer("selection.contenders", contenders, {1, 1000}, "",
               "A parent is the best of this many survivors, drawn at random");
  keys.integer("selection.population", population, {1, 10000}, "",
               "Survivors under tournament, age and random; elites keeps one in each cell");
  keys.integer("search.children", children, {1, 65536}, "",
               "Children in a generation; for many cores, take about eight for each");
  keys.integer("search.trials", trials, {1, 1000}, "", "Selection trials for each score");
  keys.integer("search.rejudged", rejudged, {0, 10000}, "",
               "Survivors that get new trials in each generation, so that luck does not last");
  keys.integer("search.challengers", challengers, {1, 1000}, "",
               "A generation's best this many children may try for the record");
  keys.number("variation.crossover", crossover, {0, 1}, "", "The share of children with two parents");
  keys.integer("variation.max_bits", max_bits, {16, max_genome_bits}, "bits",
               "Evolution makes no genome longer than this");
}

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
