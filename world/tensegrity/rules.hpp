#pragma once

#include "embryology/body.hpp"
#include "embryology/brain.hpp"
#include "world/tensegrity/task.hpp"

namespace fibra {

inline constexpr float most_perturbation = 0.5F;

struct TrialSettings {
  float warmup = 2;
  float duration = 10;
  float perturbation = 0.04F;

  void describe(Keys& keys);
  [[nodiscard]] Schedule schedule() const;
};

enum class SecondAxis { Roll, Slenderness };

struct ArchiveSettings {
  SecondAxis second_axis = SecondAxis::Slenderness;

  void describe(Keys& keys);
};

// What a tensegrity's growth and trials follow: a recipe, read. Copy and change it to try other conditions.
struct Rules {
  Rules() : Rules(Settings()) {}
  explicit Rules(const Settings& settings);

  Task task;
  TrialSettings trial;
  BodySettings body;
  MuscleSettings muscles;
  SenseSettings senses;
  PhysicsSettings physics;
  ArchiveSettings archive;
};

void describe_rules(Keys& keys);

}  // namespace fibra
