#include "world/tensegrity/script.hpp"

#include "embryology/wiring.hpp"
#include "genome/variation.hpp"
#include "tests/support/support.hpp"
#include "world/tensegrity/mutation.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

const Lexicon native = tensegrity_lexicon({}, {});

Brain without_word_numbers(Brain brain) {
  for (Muscle& muscle : brain.muscles) muscle.word = muscle.active() ? 0 : from_egg;
  return brain;
}

TEST(Script, ItsGenomeGrowsIntoExactlyWhatWasScreened) {
  const Rules rules(Settings{{"task.name", "light"}});
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    const Bits genome = random_bits(2000, random);
    const Tensegrity parent(rules, native, genome);
    Script script(parent.embryo(), split(genome), native);
    for (int change = 0; change < 30; ++change) {
      script.wire_cables(change % 2 == 0 ? Act::Connect : Act::Sense, 0.05, 16384, random);

      const std::size_t gene = random.below(script.genes().size());
      if (const Argument* argument = script.amount_argument(gene))
        script.set_amount(gene, shifted(*argument, script.amount(gene), 0.1));
    }
    Brain screened = grow_brain(script.genes(), parent.body(), rules.muscles);
    screened.pilot = parent.brain().pilot;
    const Tensegrity child(rules, native, script.genome(split(genome)));
    ASSERT_EQ(child.body().structure, parent.body().structure);
    ASSERT_EQ(without_word_numbers(child.brain()), without_word_numbers(screened));
  }
}

TEST(Mutation, BodiesGainAndLoseLimbsAndPilotsLeaveThemAlone) {
  Random random(2);
  int gained = 0;
  int lost = 0;
  for (int i = 0; i < 200; ++i) {
    const Bits genome = random_bits(1024, random);
    const Structure before = shape_body(genome, native, {}).body.structure;
    const int bars =
        shape_body(mutate_body(genome, native, {}, random), native, {}).body.structure.bar_count();
    gained += bars > before.bar_count() ? 1 : 0;
    lost += bars < before.bar_count() ? 1 : 0;
    ASSERT_EQ(shape_body(mutate_pilot(genome, native, random), native, {}).body.structure, before);
    ASSERT_EQ(shape_body(mutate_brain(genome, native, {}, random), native, {}).body.structure, before);
  }
  EXPECT_GT(gained, 30);
  EXPECT_GT(lost, 10);
}

}  // namespace
}  // namespace fibra
