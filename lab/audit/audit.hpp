#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "evolution/run_reader.hpp"
#include "lab/subject/subject.hpp"

namespace fibra {

struct AuditCheck {
  std::string name;
  bool passed = false;
  double value = 0;
  std::string finding;  // the value in words, with what was needed
};

struct Audit {
  std::vector<AuditCheck> checks;

  [[nodiscard]] bool passed() const;
};

// Tries to show that a score is an artefact. It uses all threads.
[[nodiscard]] Audit audit(const Subject& subject, const StopFlag& stop = never_stop);

// Audits a run's best, unless that is done already, and keeps the result with the run.
// Empty if the run has no best yet.
std::optional<Audit> audit_run(const std::filesystem::path& run, const StopFlag& stop = never_stop);

// What audit_run kept for this best of the run. It changes nothing.
[[nodiscard]] std::optional<Audit> stored_audit(const RunReader& run, Id best);

// "passed all 11 checks", or the names of those that failed.
[[nodiscard]] std::string verdict(const Audit& audit);

[[nodiscard]] nlohmann::ordered_json to_json(const Audit& audit);

}  // namespace fibra
