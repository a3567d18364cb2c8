#pragma once

#include <optional>

#include "evolution/experiment.hpp"
#include "evolution/search_settings.hpp"

namespace fibra {

// One slot's work in a generation. It is plain data, so it can go to another machine.
struct Job {
  enum class Kind {
    Found,  // a fresh genome
    Breed,  // a child of `genome`, and of `mate` if there is one
    Judge,  // `genome` as it is
  };

  Kind kind = Kind::Found;
  int generation = 0;
  int slot = 0;
  Bits genome;
  std::optional<Bits> mate;
  int cost = 0;  // a guess, to start the longest first; it changes no result
};

struct JobResult {
  Bits genome;
  int bars = 0;
  double score = 0;
  Coordinates coordinates{};
  Work work;
  std::string failure;  // of any of its trials
};

// A genome that is tried for the record: as it is, or in one of its creature's ordeals.
struct Entrant {
  Bits genome;
  std::optional<std::size_t> ordeal;
};

// The purposes of the random streams of one slot.
enum class Purpose : std::uint64_t { Parents, Variation, Screen };

// Does the jobs of one experiment. A result is a pure function of the experiment and the job.
class Breeder {
 public:
  explicit Breeder(const Experiment& experiment);

  [[nodiscard]] JobResult run(const Job& job, const StopFlag& stop) const;
  [[nodiscard]] std::unique_ptr<Creature> grow(const Entrant& entrant) const;
  [[nodiscard]] Random stream(int generation, int slot, Purpose purpose) const;

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] const SearchSettings& settings() const { return settings_; }
  [[nodiscard]] const Species& species() const { return *species_; }

 private:
  [[nodiscard]] Bits conceive(const Job& job) const;

  Experiment experiment_;
  SearchSettings settings_;
  std::unique_ptr<Species> species_;
};

}  // namespace fibra
