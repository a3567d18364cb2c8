#include "world/tensegrity/trial.hpp"

#include <hwy/targets.h>

#include "genome/variation.hpp"
#include "tests/support/support.hpp"
#include "world/judgement.hpp"
#include "world/tensegrity/brood.hpp"
#include "world/tensegrity/screening.hpp"
#include "world/tensegrity/starting.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

const Lexicon lexicon = tensegrity_lexicon({}, {});

Tensegrity random_creature(std::uint64_t seed, const Settings& settings = {}) {
  for (Random random(seed);;) {
    Tensegrity creature(Rules(settings), lexicon, random_bits(1024, random));
    if (creature.body().failure.empty()) return creature;
  }
}

Trial trial_of(const Tensegrity& creature, std::uint64_t seed = 1) {
  return {creature.body().structure, creature.brain(), creature.rules(), seed};
}

float fastest_joint(Trial& trial) {
  const std::vector<Point> before(trial.pose().begin(), trial.pose().end());
  trial.step();
  float fastest = 0;
  for (std::size_t i = 0; i < before.size(); ++i)
    fastest = std::max(fastest, length(trial.pose()[i] - before[i]) / tick_seconds);
  return fastest;
}

ByLane<float> screened(const Tensegrity& creature) {
  ByLane<Brain> brains;
  brains.fill(creature.brain());
  ByLane<std::uint64_t> seeds{};
  std::ranges::copy(consecutive_seeds(1, brood_lanes), seeds.begin());
  return screen_trials(creature.body().structure, brains, creature.rules(), seeds);
}

TEST(Trial, RepeatsBitForBitWhateverRanBetween) {
  const Tensegrity first = random_creature(1);
  const double score = first.trial(7, never_stop).score;
  static_cast<void>(random_creature(2).trial(7, never_stop));
  EXPECT_EQ(first.trial(7, never_stop).score, score);
  EXPECT_NE(first.trial(8, never_stop).score, score);
}

TEST(Trial, TheOrderOfTrialsDoesNotChangeTheScore) {
  const Tensegrity creature = random_creature(1, {{"task.duration", 1.0}});
  EXPECT_EQ(judge(creature, std::vector<std::uint64_t>{1, 2, 3}).score,
            judge(creature, std::vector<std::uint64_t>{3, 1, 2}).score);
}

TEST(Trial, WithMusclesOffEnergyNeverExceedsItsStart) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Tensegrity creature = random_creature(
        seed,
        {{"muscles.stroke", 0.0}, {"physics.damping", 0.0}, {"physics.drag", 0.0}, {"task.duration", 2.0}});
    Trial trial = trial_of(creature);
    const double start = trial.physics().energy().stored();
    for (; !trial.done(); trial.step()) ASSERT_LT(trial.physics().energy().stored(), 1.01 * start) << seed;
  }
}

TEST(Trial, WeightlessMusclesCannotChangeTheMomentumAndTheirWorkIsBooked) {
  const Tensegrity creature = random_creature(3, {{"physics.gravity", 0.0},
                                                  {"physics.damping", 0.0},
                                                  {"physics.drag", 0.0},
                                                  {"body.cable_damping", 0.0},
                                                  {"body.egg", "six-bar"},
                                                  {"body.frozen", true},
                                                  {"physics.timestep", 2e-4},
                                                  {"muscles.stroke", 0.1}});
  Trial trial = trial_of(creature);
  for (int joint = 0; joint < 12; ++joint) trial.physics().push(joint, {0, 0, 1});  // clear of the floor
  const double start = trial.physics().energy().stored();
  double most_work = 0;
  while (trial.seconds() < 2) {
    trial.step();
    const Energy energy = trial.physics().energy();
    most_work = std::max(most_work, std::abs(energy.muscle_work));
    ASSERT_NEAR(energy.stored() - energy.muscle_work, start, 0.01 * start);
  }
  EXPECT_GT(most_work, 0.05 * start);
  EXPECT_NEAR(length(trial.physics().momentum() - Point{0, 0, 12}), 0, 0.02);
}

TEST(Trial, MusclesKeepTheirLimits) {
  for (const char* task : {"walk", "light"}) {
    const Tensegrity creature = random_creature(
        4,
        {{"task.name", task}, {"muscles.reel_speed", 0.6}, {"muscles.force", 60.0}, {"task.duration", 2.0}});
    float hardest = 0;
    float fastest = 0;
    for (Trial trial = trial_of(creature); !trial.done();) {
      trial.step();
      for (std::size_t i = 0; i < creature.brain().muscles.size(); ++i) {
        const Reel<float>& reel = trial.physics().reels()[i];
        const float rest = creature.body().structure.cables[i].rest_length;
        ASSERT_LE(std::abs(reel.to / rest - 1), creature.brain().muscles[i].active() ? 0.25001 : 0);
        fastest = std::max(fastest, std::abs(reel.to - reel.from) / rest / tick_seconds);
        if (creature.brain().muscles[i].active()) hardest = std::max(hardest, trial.physics().tensions()[i]);
      }
    }
    EXPECT_NEAR(fastest, 0.6, 1e-3);
    EXPECT_EQ(hardest, 60);
  }
}

TEST(Trial, PassiveBodiesComeToRestAtEverySpanOnBothFloors) {
  for (const char* floor : {"solid", "darwin"}) {
    for (const double span : {0.05, 0.3, 1.0, 3.0, 10.0}) {
      const Settings settings{{"muscles.stroke", 0.0},
                              {"body.span", span},
                              {"physics.floor", floor},
                              {"body.max_bars", std::int64_t{9}}};
      Trial trial = trial_of(random_creature(5, settings));
      while (trial.seconds() < 30) trial.step();
      EXPECT_LT(fastest_joint(trial), 0.02 * std::sqrt(span)) << floor << " at span " << span;
    }
  }
}

TEST(Trial, ADroppedSixBarBouncesOnTheDarwinFloorAndComesToRest) {
  const Rules rules(Settings{{"physics.floor", "darwin"}});
  const Structure six = Tensegrity(rules, lexicon, {}).body().structure;
  Start start = starting_state(six, rules, {}, 1);
  for (Point& joint : start.pose) joint.z += 1;
  Judge judge(six, start, rules.physics);
  const double dropped_with = judge.energy().stored();
  bool landed = false;
  float rebound = 0;
  for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
    judge.tick();
    const float lowest = std::ranges::min(judge.pose(), {}, &Point::z).z;
    landed = landed || lowest < 0;
    if (landed) rebound = std::max(rebound, lowest - rules.physics.buffer_depth);
    ASSERT_LT(judge.energy().stored(), 1.01 * dropped_with);
  }
  EXPECT_GT(rebound, 0.05);
  EXPECT_LT(judge.energy().kinetic, 1e-3);
}

TEST(Screen, AgreesWithTheJudgeBeforeChaosPartsThem) {
  for (const auto& [task, floor] :
       {std::pair{"walk", "solid"}, {"walk", "darwin"}, {"terrain", "solid"}, {"light", "solid"}}) {
    const Tensegrity creature = random_creature(6, {{"task.name", task},
                                                    {"physics.floor", floor},
                                                    {"task.warmup", 0.0},
                                                    {"task.duration", 1.0},
                                                    {"body.egg", "six-bar"},
                                                    {"body.frozen", true}});
    const ByLane<float> scores = screened(creature);
    const Judgement judgement = judge(creature, consecutive_seeds(1, brood_lanes));
    double difference = 0;
    for (int lane = 0; lane < brood_lanes; ++lane)
      difference += std::abs(scores[lane] - judgement.scores[lane]) / brood_lanes;
    // On the solid floor the judge's feet are balls, and the screen's are points.
    EXPECT_LT(difference, (floor == std::string("darwin") ? 0.002 : 0.15) * judgement.score)
        << task << " on " << floor;
  }
}

TEST(Screen, GivesTheSameBitsOnEveryTargetOfThisMachine) {
  for (const auto& [task, floor] :
       {std::pair{"walk", "darwin"}, {"terrain", "solid"}, {"light", "solid"}, {"edge", "solid"}}) {
    const Tensegrity creature =
        random_creature(7, {{"task.name", task}, {"physics.floor", floor}, {"task.duration", 2.0}});
    const ByLane<float> expected = screened(creature);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_EQ(screened(creature), expected) << task << " on " << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(Screen, ALaneDoesNotDependOnItsSiblings) {
  const Tensegrity creature = random_creature(8, {{"task.duration", 2.0}});
  ByLane<Brain> brains;
  brains.fill({.muscles = std::vector<Muscle>(creature.brain().muscles.size())});
  brains[11] = creature.brain();
  ByLane<std::uint64_t> seeds{};
  seeds.fill(12);
  EXPECT_EQ(screen_trials(creature.body().structure, brains, creature.rules(), seeds)[11],
            screened(creature)[11]);
}

TEST(Brood, ImprovesTheGaitAndLeavesTheBody) {
  const Rules rules(Settings{{"body.max_bars", std::int64_t{9}}});
  Random random(9);
  const Bits parent = random_bits(1024, random);
  const Screened child = breed_brood(parent, lexicon, rules, {}, 16384, random, never_stop);
  const Tensegrity before(rules, lexicon, parent);
  const Tensegrity after(rules, lexicon, child.genome);
  EXPECT_EQ(after.body().structure, before.body().structure);
  EXPECT_GT(judge(after, consecutive_seeds(1, 4)).score, 2 * judge(before, consecutive_seeds(1, 4)).score);
  EXPECT_GT(child.work.screen_bar_seconds, 0);
}

TEST(Brood, ItsFinalStartsLateOnlyInATaskOfSpeed) {
  const auto seconds_of_final = [](const char* task) {
    const Rules rules(Settings{{"task.name", task}, {"task.warmup", 1.0}, {"task.duration", 2.0}});
    Random random(9);
    const Bits parent = random_bits(1024, random);
    const ScreenSettings final_alone{.rounds = 1, .wave_rounds = 0, .extra_passes = 0, .final_delay = 3};
    return breed_brood(parent, lexicon, rules, final_alone, 16384, random, never_stop)
               .work.screen_bar_seconds /
           (brood_lanes * Tensegrity(rules, lexicon, parent).bars());
  };
  EXPECT_EQ(seconds_of_final("walk"), 1 + 3 * 2 + 2);
  EXPECT_EQ(seconds_of_final("jump"), 1 + 2);
}

}  // namespace
}  // namespace fibra
