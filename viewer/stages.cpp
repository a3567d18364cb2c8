#include "viewer/stages.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "evolution/run_reader.hpp"
#include "lab/scene/scene.hpp"
#include "viewer/flat/stages.hpp"
#include "viewer/tensegrity/stages.hpp"

namespace fibra::viewer {
namespace {

// By `species.name`.
const std::map<std::string, std::unique_ptr<Stage> (*)(const Subject&)> species_stages{
    {std::string(tensegrity_species_name), replay_stage},
    {"slime", flat_trial_stage},
    {"physarum", flat_trial_stage},
    {"vehicle", flat_trial_stage},
};

std::unique_ptr<Stage> open_scene(const Request& request) {
  const std::string& name = request.names[0];
  Document document = load_document(name);
  if (!document.is_scene()) {
    refuse("{} is an experiment, not a scene; run `fibra evolve {}` and name the run's folder here", name,
           shell_word(name));
  }
  if (request.act != Act::Trial)
    refuse("{} is a scene; --growth, --race and --history need a creature or a run", name);
  apply_overrides(document, request.overrides);
  return std::visit([](const auto& scene) { return scene_stage(scene); }, resolve_scene(document));
}

// The best of each size first, since the best overall tend to be one family.
std::vector<std::string> racers_of(const std::filesystem::path& run) {
  std::vector<Individual> survivors = RunReader(run).status().survivors;
  if (survivors.empty()) refuse("{} has no survivors to race yet; let it run longer", run.string());
  std::ranges::stable_sort(survivors, std::greater(), &Individual::score);
  std::set<int> sizes;
  std::vector<Individual> racers;
  std::vector<Individual> others;
  for (const Individual& one : survivors) (sizes.insert(one.bars).second ? racers : others).push_back(one);
  racers.insert(racers.end(), others.begin(), others.end());
  racers.resize(std::min<std::size_t>(racers.size(), max_racers));
  std::ranges::stable_sort(racers, {}, &Individual::bars);  // small ones in the near lanes hide the least

  std::vector<std::string> names(racers.size());
  std::ranges::transform(racers, names.begin(),
                         [&](const Individual& one) { return subject_name(run, one.id); });
  return names;
}

std::unique_ptr<Stage> open_race(const Request& request) {
  std::vector<std::string> names = request.names;
  if (names.size() > max_racers)
    refuse("{} subjects given; a race takes {} at most", names.size(), max_racers);
  if (names.size() == 1 && is_run(names[0])) names = racers_of(names[0]);
  std::vector<Subject> racers;
  racers.reserve(names.size());
  for (const std::string& name : names) racers.push_back(find_subject(name, request.overrides));
  return race_stage(racers);
}

}  // namespace

std::unique_ptr<Stage> trial_stage(const Subject& subject) {
  const std::string& species = species_kind(subject.recipe.settings).name;
  const auto found = species_stages.find(species);
  if (found == species_stages.end())
    refuse("{}: the viewer cannot show the species {}", subject.name, species);
  return found->second(subject);
}

std::string subject_name(const std::filesystem::path& run, Id id) {
  return fmt::format("{}:{}", run.string(), id);
}

std::unique_ptr<Stage> open_stage(const Request& request) {
  const std::string& name = request.names.at(0);
  if (request.names.size() > 1 && (request.act == Act::Growth || request.act == Act::History)) {
    refuse("--growth and --history take one subject, not {}", request.names.size());
  }
  if (request.names.size() == 1 && names_scene(name)) return open_scene(request);
  if (request.names.size() > 1 || request.act == Act::Race) return open_race(request);
  if (request.act == Act::History) {
    if (!is_run(name)) refuse("--history needs a run folder, and {} is not one", excerpt(name));
    return history_stage(name, request.overrides);
  }
  const Subject subject = find_subject(name, request.overrides);
  return request.act == Act::Growth ? growth_stage(subject) : trial_stage(subject);
}

}  // namespace fibra::viewer
