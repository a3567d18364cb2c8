#include "evolution/crowning.hpp"

#include "physics/judge.hpp"

namespace fibra {

Champion crown(const Bits& genome, const Recipe& recipe) {
  const std::unique_ptr<Creature> creature = make_species(recipe)->grow(genome);
  return crown(genome, recipe, judge(*creature, record_seeds()), judge(*creature, held_out_seeds()));
}

Champion crown(const Bits& genome, const Recipe& recipe, const Judgement& on_record,
               const Judgement& held_out) {
  const std::unique_ptr<Species> species = make_species(recipe);
  return {.physics = physics_build(),
          .genome = genome,
          .recipe = recipe,
          .unit = species->unit(),
          .record = {on_record.score, on_record.seeds, on_record.scores},
          .held_out = {held_out.score, held_out.seeds, held_out.scores},
          .form = species->grow(genome)->stored_form(held_out.seeds.front())};
}

}  // namespace fibra
