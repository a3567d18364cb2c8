#include "world/tensegrity/script.hpp"

#include "embryology/wiring.hpp"
#include "genome/variation.hpp"
#include "tests/support/support.hpp"
#include "world/tensegrity/body_wave.hpp"
#include "world/tensegrity/mutation.hpp"
#include "world/tensegrity/screening.hpp"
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
      if (change % 10 == 0) script.follow_wave(random);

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

// Along a line, lengths that come from moving the joints must add up.
TEST(BodyWave, StretchesAWholeAsItStretchesItsParts) {
  Structure line;
  line.joints = {{{0, 0, 0}}, {{0.4F, 0, 0}}, {{0.8F, 0, 0}}};
  line.cables = {{0, 1}, {1, 2}, {0, 2}, {2, 0}};
  Random random(3);
  double spread = 0;
  for (int i = 0; i < 100; ++i) {
    const BodyWave wave(line, random);
    const auto lag = [&](int cable, int behind) {
      return std::remainder(wave.phase_of(line.cables[cable]) - wave.phase_of(line.cables[behind]), 1.0);
    };
    // Two equal halves peak equally long before and after their sum.
    ASSERT_NEAR(lag(0, 2), lag(2, 1), 1e-3);
    ASSERT_NEAR(lag(2, 3), 0, 1e-6);
    spread += std::abs(lag(0, 1)) / 100;
  }
  EXPECT_GT(spread, 0.05);
}

TEST(BodyWave, TheBestOfManyBeatsTheBestOfAsManyRandomGaits) {
  const Rules rules(Settings{{"task.warmup", 1.0}, {"task.duration", 4.0}});
  Random random(4);
  std::array<double, 2> totals{};
  for (int body = 0; body < 8; ++body) {
    const Bits blank = without_muscles(random_bits(600, random), native);
    const Tensegrity still(rules, native, blank);
    ASSERT_EQ(std::ranges::count_if(still.brain().muscles, &Muscle::active), 0);
    for (const bool waved : {false, true}) {
      float best = 0;
      for (int round = 0; round < 6; ++round) {
        ByLane<Brain> brains;
        for (Brain& brain : brains) {
          Script script(still.embryo(), split(blank), native);
          script.wire_cables(Act::Connect, 1, max_genome_bits, random);
          if (waved) script.follow_wave(random);
          brain = grow_brain(script.genes(), still.body(), rules.muscles);
          brain.tempo = 1.3F;
        }
        best = std::max(best, std::ranges::max(screen_trials(still.body().structure, brains, rules, {}, true,
                                                             never_stop)));
      }
      totals.at(waved ? 1 : 0) += best;
    }
  }
  EXPECT_GT(totals[1], 1.2 * totals[0]);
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
    ASSERT_EQ(
        shape_body(with_wave(without_muscles(genome, native), native, {}, random), native, {}).body.structure,
        before);
    ASSERT_EQ(shape_body(mutate_brain(genome, native, {}, random), native, {}).body.structure, before);
  }
  EXPECT_GT(gained, 30);
  EXPECT_GT(lost, 10);
}

}  // namespace
}  // namespace fibra
