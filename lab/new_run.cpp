#include "lab/new_run.hpp"

#include <algorithm>
#include <random>

#include "evolution/run.hpp"
#include "lab/subject/model_subject.hpp"

namespace fibra {
namespace {

// A genome means the same only under its own lexicon and body settings. A stored body also brings the physics
// and the muscle limits that suit its scale.
bool travels_with_genome(std::string_view key, const Settings& settings) {
  if (key.starts_with("body.") || key.starts_with("egg.")) return true;
  return settings.contains("egg.joints") && key != "physics.floor" &&
         (key.starts_with("physics.") || key.starts_with("muscles."));
}

void inherit(Document& document, const Subject& subject, bool everything) {
  const Settings& settings = subject.recipe.settings;
  const std::string& species = species_kind(settings).name;
  if (!everything && species != species_kind(document.values).name) {
    refuse("--from {}: that is a {}, but '{}' evolves a {}", subject.name, species, document.name,
           species_kind(document.values).name);
  }
  if (everything) document.values = settings;
  for (const auto& [key, value] : settings) {
    if (travels_with_genome(key, settings)) document.values.try_emplace(key, value);
  }
  if (const auto task = settings.find("task.name"); everything)
    document.name = task == settings.end() ? species : std::get<std::string>(task->second);
  // An empty genome means the same in any lexicon, so it can take the one that follows from --set.
  if (document.lexicon || (subject.genome.empty() && subject.run.empty())) return;
  document.lexicon = subject.recipe.lexicon.verbs();
  document.lexicon_origin = subject.name;
}

std::vector<Bits> genomes_of(const std::string& name, const Subject& subject) {
  std::vector<Bits> genomes{subject.genome};
  if (!is_run(name)) return genomes;
  for (const Individual& survivor : RunReader(name).status().survivors) {
    if (survivor.id != subject.id) genomes.push_back(survivor.genome);
  }
  return genomes;
}

}  // namespace

std::filesystem::path start_run(const RunRequest& request) {
  const std::string name = request.experiment.value_or("walk");
  Document document = load_document(name);
  std::vector<Bits> founders;
  std::vector<std::string> overrides(request.overrides.begin(), request.overrides.end());
  if (request.from) {
    std::vector<std::string> of_import;
    std::ranges::copy_if(overrides, std::back_inserter(of_import), is_import_override);
    std::erase_if(overrides, is_import_override);
    const Subject subject = find_subject(*request.from, of_import, name);
    inherit(document, subject, !request.experiment);
    founders = genomes_of(*request.from, subject);
  }
  apply_overrides(document, overrides);
  Experiment experiment = resolve_experiment(document);
  if (const auto shapes = experiment.recipe.settings.find("egg.shapes");
      shapes != experiment.recipe.settings.end() && std::get<Rows>(shapes->second).empty()) {
    refuse("{}: the stored egg has no rod, box or sphere; evolve --from a model that has some",
           request.from.value_or(name));
  }
  if (request.seed || !experiment.seed)
    experiment.seed = request.seed ? *request.seed : std::random_device()();

  if (request.folder) {
    create_run(*request.folder, experiment, founders);
    return *request.folder;
  }
  for (int number = 1;; ++number) {
    std::filesystem::path folder = fmt::format("runs/{}-{}", experiment.name, number);
    try {
      create_run(folder, experiment, founders);
      return folder;
    } catch (const RunExists&) {
      continue;
    }
  }
}

}  // namespace fibra
