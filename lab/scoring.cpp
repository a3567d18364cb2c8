#include "lab/scoring.hpp"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "base/statistics.hpp"
#include "physics/judge.hpp"
#include "world/tensegrity/trial.hpp"

namespace fibra {
namespace {

// Why the stored held-out score is not the one just measured, if it is not.
std::optional<std::string> disagreement(const Subject& subject, const Scoring& scoring) {
  if (!subject.champion || !scoring.held_out || subject.champion->held_out.mean == scoring.judgement.score)
    return std::nullopt;
  if (!subject.as_stored()) return "--set changed its settings";
  if (subject.champion->physics == physics_build())
    return "this build does not repeat it, though its physics has the same name";
  return fmt::format("it was judged under {}, and this is {}", subject.champion->physics, physics_build());
}

}  // namespace

Scoring score_subject(const Subject& subject, std::optional<int> trials,
                      std::optional<std::uint64_t> first_seed) {
  const std::unique_ptr<Species> species = make_species(subject.recipe);
  const auto seeds =
      consecutive_seeds(first_seed.value_or(held_out_seeds().front()), trials.value_or(fixed_trial_count));
  return {judge(*species->grow(subject.genome), seeds), species->unit(), seeds == held_out_seeds()};
}

nlohmann::ordered_json score_json(const Subject& subject, const Scoring& scoring) {
  const Judgement& judgement = scoring.judgement;
  nlohmann::ordered_json json{{"score", judgement.score},
                              {"unit", scoring.unit},
                              {"standard_error", standard_error(judgement.scores)},
                              {"trials", judgement.scores},
                              {"trial_seeds", judgement.seeds},
                              {"failed_trials", judgement.failed_trials}};
  if (judgement.failed_trials > 0) json["failure"] = judgement.failure;
  for (const Measure& measure : judgement.measures) json[measure.name] = measure.value;
  if (subject.champion) json["stored_score"] = subject.champion->held_out.mean;
  if (const auto why = disagreement(subject, scoring)) json["differs_because"] = *why;
  return json;
}

std::string score_text(const Subject& subject, const Scoring& scoring) {
  const Judgement& judgement = scoring.judgement;
  std::string text = fmt::format("{:.4f} {}", judgement.score, scoring.unit);
  if (judgement.scores.size() == 1) {
    text += " in one trial\n";
  } else {
    text += fmt::format(" ± {:.4f}: the mean of {} {}trials, and its standard error\n",
                        standard_error(judgement.scores), judgement.scores.size(),
                        scoring.held_out ? "held-out " : "");
  }
  if (const auto why = disagreement(subject, scoring)) {
    text += fmt::format("Its stored score is {:.4f} {}. They differ because {}.\n",
                        subject.champion->held_out.mean, scoring.unit, *why);
  } else if (subject.champion && scoring.held_out) {
    text += "That repeats its stored score exactly.\n";
  }
  if (judgement.failed_trials > 0)
    text += fmt::format("{} trials failed and scored 0: {}.\n", judgement.failed_trials, judgement.failure);
  for (const Measure& measure : judgement.measures)
    text += fmt::format("  {:<24} {:.4g} {}\n", measure.name, measure.value, measure.unit);
  return text + fmt::format("  {:<24} {:.3f}\n", "trials", fmt::join(judgement.scores, " "));
}

std::string trace_csv(const Subject& subject, std::optional<std::uint64_t> seed) {
  if (species_kind(subject.recipe.settings).name != tensegrity_species_name)
    refuse("--trace: {} has no joints to trace; `fibra swarm` traces a flat creature", subject.name);
  const Tensegrity creature = grow_tensegrity(subject);
  if (!creature.body().failure.empty())
    refuse("--trace: this creature has no trial to trace, because {}", creature.body().failure);
  const std::size_t joints = creature.body().structure.joints.size();
  std::string csv = "time";
  for (std::size_t i = 0; i < joints; ++i) csv += fmt::format(",x{0},y{0},z{0}", i);
  Trial trial(creature.body().structure, creature.brain(), creature.rules(),
              seed.value_or(held_out_seeds().front()));
  for (;; trial.step()) {
    csv += fmt::format("\n{:.6f}", trial.seconds());
    for (const Point& joint : trial.pose().first(joints))
      fmt::format_to(std::back_inserter(csv), ",{},{},{}", joint.x, joint.y, joint.z);
    if (trial.done()) return csv + "\n";
  }
}

}  // namespace fibra
