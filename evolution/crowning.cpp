#include "evolution/crowning.hpp"

#include <tbb/parallel_invoke.h>

#include "physics/judge.hpp"

namespace fibra {

Champion crown(const Bits& genome, const Recipe& recipe, const StopFlag& stop, const Judgement* on_record,
               Work* work) {
  const std::unique_ptr<Species> species = make_species(recipe);
  const std::unique_ptr<Creature> creature = species->grow(genome);
  Champion champion{.physics = physics_build(), .genome = genome, .recipe = recipe, .unit = species->unit()};
  const auto scores_on = [&](const std::vector<std::uint64_t>& seeds) {
    const Judgement judgement = judge(*creature, seeds, stop);
    if (work != nullptr) *work += judgement.work;
    return TrialScores{judgement.score, judgement.seeds, judgement.scores};
  };
  champion.record = on_record != nullptr ? TrialScores{on_record->score, on_record->seeds, on_record->scores}
                                         : scores_on(record_seeds());
  tbb::parallel_invoke([&] { champion.held_out = scores_on(held_out_seeds()); },
                       [&] { champion.form = creature->stored_form(held_out_seeds().front()); });
  return champion;
}

}  // namespace fibra
