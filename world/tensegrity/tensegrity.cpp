#include "world/tensegrity/tensegrity.hpp"

#include "embryology/explain.hpp"
#include "embryology/pilot_growth.hpp"
#include "embryology/stored_body.hpp"
#include "embryology/wiring.hpp"
#include "world/tensegrity/niche.hpp"

namespace fibra {
namespace {

constexpr int most_steps_per_tick = 20'000;
constexpr int most_recorded_numbers = 1 << 20;

}  // namespace

Tensegrity::Tensegrity(const Recipe& recipe, const Bits& genome)
    : Tensegrity(Rules(recipe.settings), recipe.lexicon, genome) {}

Tensegrity::Tensegrity(Rules rules, const Lexicon& lexicon, const Bits& genome)
    : rules_(std::move(rules)), embryo_(grow_body(genome, lexicon, rules_.body)) {
  grow_pilot(embryo_, lexicon, rules_.senses);
  brain_ = grow_brain(embryo_.genes, embryo_.body, rules_.muscles);
  brain_.pilot = embryo_.pilot;
  if (embryo_.body.failure.empty() &&
      steps_per_tick(body().structure, rules_.physics) > most_steps_per_tick) {
    embryo_.body.failure =
        "its cables are too stiff for its lightest body: it would need over a million steps a second";
  }
}

TrialResult Tensegrity::trial(std::uint64_t seed, const StopFlag& stop) const {
  if (!body().failure.empty()) return {.failure = body().failure};
  Trial trial(body().structure, brain_, rules_, seed);
  NicheMeter niche(body().structure, brain_, rules_);
  while (!trial.done()) {
    stop.check();
    niche.observe(trial);
    trial.step();
  }
  const Work work{.judge_bar_seconds = trial.seconds() * bars()};
  if (trial.physics().diverged())
    return {.work = work, .failure = fmt::format("its motion diverged after {:.2f} s", trial.seconds())};

  return {trial.score(), niche.coordinates(), trial.episode().measures(), work};
}

// The fastest gaits are often on the verge of a fall, which a short trial seldom shows. A few stay up only at
// this very time step.
std::vector<Ordeal> Tensegrity::ordeals() const {
  constexpr float shortest_steady_trial = 5;  // s; in less, the score is no steady speed that could last
  std::vector<Ordeal> ordeals;
  if (!rules_.task.is_speed || rules_.trial.duration < shortest_steady_trial) return ordeals;
  const auto rules_of_new = [&](int trials, double least_share) -> Rules& {
    auto tried = std::make_unique<Tensegrity>(*this);
    Rules& rules = tried->rules_;
    ordeals.push_back({std::move(tried), trials, least_share});
    return rules;
  };
  rules_of_new(8, 0.65).physics.scale_grip(1.2F);
  rules_of_new(6, 0.65).physics.scale_grip(0.8F);
  rules_of_new(6, 0.85).trial.warmup += 5 * rules_.trial.duration;
  rules_of_new(4, 0.85).physics.timestep =
      tick_seconds / static_cast<float>(4 * steps_per_tick(body().structure, rules_.physics));
  return ordeals;
}

Explanation Tensegrity::explain() const { return explain_growth(embryo_, brain_); }

StoredForm Tensegrity::stored_form(std::uint64_t trial_seed) const {
  if (body().structure.bodies.empty()) refuse("there is no trial to record, because {}", body().failure);
  Trial trial(body().structure, brain_, rules_, trial_seed);
  StoredForm form{store_structure(trial.structure(), stored_body_prefix)};
  Rows muscles;
  for (std::size_t i = 0; i < brain_.muscles.size(); ++i) {
    const Muscle& muscle = brain_.muscles[i];
    if (muscle.active())
      muscles.push_back(
          {static_cast<double>(i), widen(brain_.tempo), widen(muscle.cosine), widen(muscle.sine)});
  }
  form.tables["brain.muscles"] = muscles;

  // A long trial of a large body is cut short, so that its champion stays a small file.
  constexpr int ticks_per_frame = 2;
  Recording& recording =
      form.recording = {ticks_per_second / ticks_per_frame, static_cast<int>(3 * trial.pose().size())};
  for (;; trial.step()) {
    if (trial.tick() % ticks_per_frame == 0) {
      for (const Point& joint : trial.pose())
        recording.values.insert(recording.values.end(), {joint.x, joint.y, joint.z});
    }
    if (trial.done() || !body().failure.empty() || recording.values.size() > most_recorded_numbers)
      return form;
  }
}

}  // namespace fibra
