#include "world/tensegrity/rules.hpp"

#include <cmath>

namespace fibra {

void TrialSettings::describe(Keys& keys) {
  keys.number("task.warmup", warmup, {0, 3600}, "s", "Time at the start of a trial that is not scored");
  keys.number("task.duration", duration, {0.05, 3600}, "s", "Scored time after the warm-up");
  keys.number("task.perturbation", perturbation, {0, most_perturbation}, "",
              "Friction and stiffness differ by up to this share from trial to trial");
}

Schedule TrialSettings::schedule() const {
  const auto ticks = [](float seconds) { return static_cast<int>(std::lround(seconds * ticks_per_second)); };
  return {ticks(warmup), ticks(warmup) + ticks(duration)};
}

void ArchiveSettings::describe(Keys& keys) {
  keys.choice(
      "selection.second_axis", second_axis, {"roll", "slenderness"},
      "What tells elites of one size apart: their gait, or their body plan. A fixed body has only its gait");
}

Rules::Rules(const Settings& settings)
    : trial(read_settings<TrialSettings>(settings)),
      body(read_settings<BodySettings>(settings)),
      muscles(read_settings<MuscleSettings>(settings)),
      physics(read_settings<PhysicsSettings>(settings)),
      archive(read_settings<ArchiveSettings>(settings)) {
  Keys keys(settings);
  task = describe_task(keys).make(settings);
  senses.controllers = task.controllers;
  senses.describe(keys);
}

void describe_rules(Keys& keys) {
  describe_task(keys);
  TrialSettings().describe(keys);
  BodySettings().describe(keys);
  MuscleSettings().describe(keys);
  SenseSettings().describe(keys);
  PhysicsSettings().describe(keys);
  ArchiveSettings().describe(keys);
}

}  // namespace fibra
