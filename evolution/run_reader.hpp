#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "evolution/champion.hpp"
#include "evolution/experiment.hpp"

namespace fibra {

// A creature that was the run's best at some time.
struct Record {
  Id id = nobody;
  int generation = 0;   // in which it took the record
  double score = 0;     // on the record trials
  double held_out = 0;  // the figure to show
};

// Where a run stood after one generation. The founders are generation 0. Counts and times are running totals.
struct GenerationRow {
  int generation = 0;
  std::int64_t evaluations = 0;  // genomes judged
  std::int64_t failures = 0;     // of those, the ones with a failed trial
  double seconds = 0;            // awake
  double cpu_seconds = 0;
  Work work;
  Record best;              // its id is nobody while every genome has failed
  double top_score = 0;     // of the survivors, on their selection trials
  double median_score = 0;  // likewise
  int survivors = 0;
  double mean_genome_bits = 0;
  std::uint64_t digest = 0;
};

struct RunStatus {
  std::optional<GenerationRow> latest;  // none until the founders are judged
  std::vector<Individual> survivors;    // by id
};

[[nodiscard]] bool is_run(const std::filesystem::path& folder);

class Database;

// Reads a run at any time, also while it is written. Each call sees the run between two generations.
// A missing, damaged or newer store is refused as such.
class RunReader {
 public:
  explicit RunReader(const std::filesystem::path& folder);
  ~RunReader();

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }  // with its seed
  [[nodiscard]] bool running() const;                                         // a writer holds it now
  [[nodiscard]] std::string physics() const;  // the physics_build() that its survivors were judged under
  [[nodiscard]] std::vector<Bits> founders() const;  // the genomes that it was started from, if any
  [[nodiscard]] RunStatus status() const;
  [[nodiscard]] std::vector<GenerationRow> history() const;
  [[nodiscard]] std::vector<Record> records() const;  // oldest first

  // A run keeps its survivors, its record holders and their ancestors. Any other id is refused.
  [[nodiscard]] Individual individual(Id id) const;
  [[nodiscard]] std::vector<Individual> ancestry(Id id) const;  // from its founder to itself
  [[nodiscard]] std::optional<Champion> champion(Id id) const;  // if it held the record

  // Text kept with the run that is no part of the search, such as an audit.
  [[nodiscard]] std::optional<std::string> note(const std::string& name) const;

 private:
  std::filesystem::path folder_;
  std::unique_ptr<Database> database_;
  Experiment experiment_;
};

}  // namespace fibra
