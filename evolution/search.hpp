#pragma once

#include "evolution/executor.hpp"
#include "evolution/run_reader.hpp"
#include "evolution/selection.hpp"

namespace fibra {

// All that one generation changes.
struct Generation {
  GenerationRow row;  // but for its times, which are not the search's to know
  std::vector<Individual> survivors;
  std::optional<Individual> record_holder;  // a new one, with its champion
  std::optional<Champion> champion;
  std::string failure;  // why the first child that failed did
};

// The genetic loop. A generation is a pure function of the experiment and the state before it.
class Search {
 public:
  Search(const Experiment& experiment, Executor& executor);

  [[nodiscard]] const Species& species() const { return breeder_.species(); }

  // Generation 0. Any given genomes enter as they are, and their children fill the slots that are left.
  [[nodiscard]] Generation found(std::span<const Bits> given, const StopFlag& stop) const;

  [[nodiscard]] Generation advance(const RunStatus& before, const StopFlag& stop) const;

  // A generation with no children, which scores the survivors and the best afresh. It follows a change of
  // physics.
  [[nodiscard]] Generation recalibrate(const RunStatus& before, const std::optional<Individual>& best,
                                       const StopFlag& stop) const;

 private:
  // A job for a child, and what that child inherits.
  struct Conception {
    Job job;
    Individual child;
  };

  [[nodiscard]] Conception conceive(std::span<const Individual> survivors, int generation, int slot) const;
  void breed(Generation& generation, std::vector<Conception> conceptions,
             std::span<const std::size_t> rejudged, const StopFlag& stop) const;
  // Tries the best children for the record. Returns those that beat it, but are not dependable.
  std::vector<Id> challenge(Generation& generation, std::vector<Individual> children,
                            const StopFlag& stop) const;
  [[nodiscard]] bool dependable(const Bits& genome, double score, Work& work, const StopFlag& stop) const;
  void enthrone(Generation& generation, const Individual& holder, const Judgement* on_record,
                const StopFlag& stop) const;

  Breeder breeder_;
  std::unique_ptr<Selection> selection_;
  Executor& executor_;
};

}  // namespace fibra
