#include "lab/audit/audit.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "evolution/run.hpp"
#include "lab/audit/tensegrity_audit.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace {

// An audit holds for one creature under one physics.
std::string note_name(Id best) { return fmt::format("audit of {} under {}", best, physics_build()); }

Id best_of(const RunReader& reader) {
  const std::optional<GenerationRow> latest = reader.status().latest;
  return latest ? latest->best.id : nobody;
}

// A flat world has no physics to cheat. What is left to ask is whether the score holds on yet other layouts.
Audit audit_any_species(const Subject& subject, const StopFlag& stop) {
  const std::unique_ptr<Creature> creature = make_species(subject.recipe)->grow(subject.genome);
  const Judgement held_out = judge(*creature, held_out_seeds(), stop);
  const Judgement fresh =
      judge(*creature, consecutive_seeds(held_out_seeds().back() + 1, fixed_trial_count), stop);
  const int failed = held_out.failed_trials + fresh.failed_trials;
  const double kept = held_out.score > 0 ? fresh.score / held_out.score : 0;
  return {
      {{"sound", failed == 0, static_cast<double>(failed), fmt::format("{} trials failed; none may", failed)},
       {"fresh_trials", kept >= 0.8, kept,
        fmt::format("keeps {:.0f}% of its score on 16 new trials; needs 80%", 100 * kept)}}};
}

}  // namespace

bool Audit::passed() const { return std::ranges::all_of(checks, &AuditCheck::passed); }

Audit audit(const Subject& subject, const StopFlag& stop) {
  if (species_kind(subject.recipe.settings).name != tensegrity_species_name)
    return audit_any_species(subject, stop);
  const Tensegrity creature = grow_tensegrity(subject);
  if (!creature.body().failure.empty()) return {{{"sound", false, 1, creature.body().failure}}};
  return audit_tensegrity(creature.body().structure, creature.brain(), creature.rules(), stop);
}

std::optional<Audit> stored_audit(const RunReader& run, Id best) {
  const std::optional<std::string> note = run.note(note_name(best));
  if (!note) return std::nullopt;
  Audit stored;
  const nlohmann::ordered_json json = nlohmann::ordered_json::parse(*note);
  for (const auto& check : json.at("checks"))
    stored.checks.push_back({check.at("name"), check.at("passed"), check.at("value"), check.at("finding")});
  return stored;
}

std::optional<Audit> audit_run(const std::filesystem::path& run, const StopFlag& stop) {
  const RunReader reader(run);
  const Id best = best_of(reader);
  if (best == nobody) return std::nullopt;
  if (std::optional<Audit> stored = stored_audit(reader, best)) return stored;
  Audit result =
      audit({.genome = reader.individual(best).genome, .recipe = reader.experiment().recipe}, stop);
  save_note(run, note_name(best), to_json(result).dump());
  return result;
}

std::string verdict(const Audit& audit) {
  std::vector<std::string> failed;
  for (const AuditCheck& check : audit.checks) {
    if (!check.passed) failed.push_back(check.name);
  }
  return failed.empty() ? fmt::format("passed all {} checks", audit.checks.size())
                        : fmt::format("FAILED: {}", fmt::join(failed, ", "));
}

nlohmann::ordered_json to_json(const Audit& audit) {
  nlohmann::ordered_json checks = nlohmann::ordered_json::array();
  for (const AuditCheck& check : audit.checks) {
    checks.push_back(
        {{"name", check.name}, {"passed", check.passed}, {"value", check.value}, {"finding", check.finding}});
  }
  return {{"passed", audit.passed()}, {"checks", checks}};
}

}  // namespace fibra
