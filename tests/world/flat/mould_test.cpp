#include "world/flat/mould/mould_world.hpp"

#include <hwy/targets.h>
#include <tbb/global_control.h>

#include <numbers>
#include <set>

#include "tests/support/support.hpp"
#include "tests/world/flat/run.hpp"

namespace fibra {
namespace {

MouldScene empty_dish(MouldKind kind = MouldKind::Slime) { return {.kind = kind, .field = {41, 37, 0}}; }

double total_trail(const MouldWorld& mould) {
  double total = 0;
  for (int row = 0; row < mould.field().height; ++row) {
    for (int column = 0; column < mould.field().width; ++column) total += mould.trail(0, column, row);
  }
  return total;
}

std::size_t cells_held(const MouldWorld& mould) {
  std::set<std::pair<int, int>> cells;
  for (const Agent& agent : mould.agents()) cells.emplace(agent.x, agent.y);
  return cells.size();
}

// A particle at (20.5, 18.5) that faces east, after a step in which food at `site` has given off scent.
Agent after_smelling(MouldScene scene, const std::vector<double>& site) {
  scene.dish.food = {site};
  MouldWorld mould(scene, 1);
  mould.step();
  mould.add(0, 20, 18, 0);
  mould.step();
  return mould.agents().at(0);
}

TEST(Slime, SensesAtItsOffsetAndAngleThenTurnsThenSteps) {
  // The side sensors are at 9 (cos 22.5°, ±sin 22.5°) = (8.3, ±3.4).
  const Agent left = after_smelling(empty_dish(), {28.8, 21.9, 0});
  EXPECT_EQ(left.heading, 0.125);
  EXPECT_NEAR(left.x, 20.5 + std::numbers::sqrt2 / 2, 1e-3);
  EXPECT_NEAR(left.y, 18.5 + std::numbers::sqrt2 / 2, 1e-3);
  EXPECT_EQ(after_smelling(empty_dish(), {28.8, 15.1, 0}).heading, 0.875);
  EXPECT_EQ(after_smelling(empty_dish(), {29.5, 18.5, 0}).heading, 0);
}

TEST(Physarum, TurnsAnticlockwiseToTheLeftSensor) {
  // Its sensors are at 10 (cos 35°, ±sin 35°) = (8.2, ±5.7).
  const MouldScene scene = empty_dish(MouldKind::Physarum);
  EXPECT_NEAR(after_smelling(scene, {28.7, 24.2, 0}).heading, 25.0 / 360, 1e-6);
  EXPECT_NEAR(after_smelling(scene, {28.7, 12.8, 0}).heading, 335.0 / 360, 1e-6);
  EXPECT_NEAR(after_smelling(scene, {1, 1, 0}).x, 20.5 + scene.physarum.too_few.step, 1e-3);
}

TEST(Slime, StepsTheWayItFacesAllRoundTheCircle) {
  MouldScene scene = empty_dish();
  scene.slime.exclusive = false;
  scene.slime.step = 10;
  MouldWorld mould(scene, 1);
  for (int i = 0; i < 97; ++i) mould.add(0, 20, 18, static_cast<float>(i) / 97);
  mould.step();
  for (const Agent& agent : mould.agents()) {
    EXPECT_NEAR(agent.x, 20.5 + 10 * std::cos(2 * std::numbers::pi * agent.id / 97), 2e-3);
    EXPECT_NEAR(agent.y, 18.5 + 10 * std::sin(2 * std::numbers::pi * agent.id / 97), 2e-3);
  }
}

TEST(Slime, TrailIsAWrappingMeanOfThreeByThreeLessItsDecay) {
  MouldScene scene = empty_dish();
  scene.field.count = 900;
  scene.slime.exclusive = false;
  MouldWorld mould(scene, 3);
  const auto [width, height, count] = scene.field;
  for (int step = 0; step < 4; ++step) {
    std::vector<double> laid(scene.field.cells());
    for (int cell = 0; cell < laid.size(); ++cell) laid[cell] = mould.trail(0, cell % width, cell / width);
    mould.step();
    for (const Agent& agent : mould.agents())
      laid[static_cast<int>(agent.y) * width + static_cast<int>(agent.x)] += 5;
    for (int cell = 0; cell < laid.size(); ++cell) {
      double sum = 0;
      for (int near = 0; near < 9; ++near) {
        sum += laid[(cell / width + near / 3 - 1 + height) % height * width +
                    (cell % width + near % 3 - 1 + width) % width];
      }
      ASSERT_NEAR(mould.trail(0, cell % width, cell / width), 0.9 * sum / 9, 1e-4) << cell;
    }
  }
}

TEST(Physarum, PheromoneSaturatesFadesToZeroAndNeverSpreads) {
  MouldScene scene = empty_dish(MouldKind::Physarum);
  scene.physarum.speed = 0;
  scene.physarum.deposit = 100;
  scene.physarum.decrease = 30;
  MouldWorld mould(scene, 1);
  mould.add(0, 5, 6, 0);
  for (const int level : {70, 140, 210, 225, 225}) {
    mould.step();
    EXPECT_EQ(mould.map()[6 * 41 + 5], level);
    EXPECT_EQ(total_trail(mould), level);
  }
  scene.physarum.deposit = 0;
  mould.tune(scene);
  run(mould, 7);
  EXPECT_EQ(total_trail(mould), 15);
  mould.step();
  EXPECT_EQ(total_trail(mould), 0);
}

TEST(Exclusion, ACellLeftInThisStepIsStillTakenAndTheBlockedLayNothing) {
  MouldWorld mould(empty_dish(), 1);
  mould.add(0, 10, 10, 0);
  mould.add(0, 11, 10, 0);
  EXPECT_FALSE(mould.add(0, 11, 10, 0));
  mould.step();
  EXPECT_NEAR(mould.agents()[0].x, 10.5, 1e-3);
  EXPECT_NE(mould.agents()[0].heading, 0);
  EXPECT_NEAR(mould.agents()[1].x, 12.5, 1e-3);
  EXPECT_NEAR(total_trail(mould), 5 * 0.9, 1e-5);
}

TEST(Exclusion, ExactlyOneClaimantWinsAndEitherAsOften) {
  int first_wins = 0;
  for (int seed = 0; seed < 400; ++seed) {
    MouldWorld mould(empty_dish(), seed);
    mould.add(0, 10, 10, 0);
    mould.add(0, 12, 10, 0.5F);
    mould.step();
    const auto won = [&](int id) { return static_cast<int>(mould.agents()[id].x) == 11; };
    ASSERT_NE(won(0), won(1));
    first_wins += won(0) ? 1 : 0;
  }
  EXPECT_NEAR(first_wins, 200, 40);  // four standard deviations
}

TEST(Exclusion, AShortStepWithinACellIsNotBlocked) {
  MouldScene scene = empty_dish();
  scene.slime.step = 0.25F;
  MouldWorld mould(scene, 1);
  mould.add(0, 10, 10, 0);
  mould.step();
  EXPECT_NEAR(mould.agents()[0].x, 10.75, 1e-3);
}

// Large enough for several bands, with everything in it that can happen to a particle.
MouldScene busy_dish(MouldKind kind, bool exclusive) {
  MouldScene scene{.kind = kind, .field = {301, 283, 40'000}};
  scene.slime.exclusive = scene.physarum.exclusive = exclusive;
  scene.slime.other_species = {{45, 30, 4, 2.5, 3, 0.5}};
  scene.dish = {.clusters = {{40, 200, 20}},
                .emitters = {{250, 250, 6}},
                .walls = {{100, 50, 120, 200}},
                .food = {{30, 30, 4}, {200, 100, 4}, {60, 250, 4}},
                .streaming = 0.002F};
  return scene;
}

TEST(Exclusion, NoTwoParticlesEverShareACellOrStandInAWall) {
  for (const bool exclusive : {true, false}) {
    MouldWorld mould(busy_dish(MouldKind::Slime, exclusive), 2);
    run(mould, 40);
    EXPECT_EQ(cells_held(mould) == mould.population(), exclusive);
    EXPECT_TRUE(std::ranges::none_of(mould.agents(),
                                     [&](const Agent& agent) { return mould.walls().at(agent.x, agent.y); }));
    EXPECT_EQ(mould.trail(0, 100, 100), 0);
  }
}

TEST(Mould, DigestIsTheSameForAnyThreadCountAndVectorWidth) {
  const auto digests = [](int threads, std::int64_t target) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    hwy::SetSupportedTargetsForTest(target);
    std::string all;
    MouldScene open{.field = {256, 256, 50'000}, .slime = {.exclusive = false}};
    for (const MouldScene& scene :
         {open, busy_dish(MouldKind::Slime, true), busy_dish(MouldKind::Physarum, false)}) {
      MouldWorld mould(scene, 7);
      all += run(mould, 35).digest() + " ";
    }
    hwy::SetSupportedTargetsForTest(0);
    return all;
  };
  const std::string pinned = "e64f1c2c15079a51 c0851a46f6d9685f 42e200072c0bdcde ";
  for (const int threads : {1, 2, 7}) EXPECT_EQ(digests(threads, 0), pinned) << threads << " threads";
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
    EXPECT_EQ(digests(1, target), pinned) << hwy::TargetName(target);
}

TEST(Mould, SpeciesKeepApartOrTogetherAsTheyAreAttracted) {
  const auto smell_of_the_other = [](float attraction) {
    MouldScene scene{.field = {128, 128, 2000}, .slime = {.attraction = attraction}};
    scene.slime.other_species = {{22.5, 45, 9, 1, 5, attraction}};
    MouldWorld mould(scene, 1);
    double smell = 0;
    for (const Agent& agent : run(mould, 300).agents())
      smell += mould.trail(1 - agent.kind, agent.x, agent.y);
    return smell;
  };
  EXPECT_LT(3 * smell_of_the_other(-2), smell_of_the_other(1));
}

TEST(Mould, ClustersGrowEmittersReleaseAndKillingClearsADisc) {
  MouldScene scene = empty_dish();
  scene.dish.limit = 200;
  MouldWorld mould(scene, 1);
  mould.add_cluster({10, 10, 8});
  const int cluster = mould.population();
  EXPECT_NEAR(cluster, 0.5 * std::numbers::pi * 64, 30);
  for (const Agent& agent : mould.agents()) EXPECT_LT(std::hypot(agent.x - 10, agent.y - 10), 8);
  mould.add_emitter({30, 25, 5});
  mould.step();
  EXPECT_GT(mould.population(), cluster);
  run(mould, 100);
  EXPECT_EQ(mould.population(), 200);
  mould.kill({30, 25, 12});
  const int left = mould.population();
  for (const Agent& agent : mould.agents()) EXPECT_GT(std::hypot(agent.x - 30, agent.y - 25), 11);
  EXPECT_EQ(run(mould, 5).population(), left);
  EXPECT_EQ(cells_held(mould), left);
}

TEST(Mould, FoodIsEatenABiteAStepAndThenSmellsNoMore) {
  MouldScene scene = empty_dish(MouldKind::Physarum);
  scene.physarum.speed = 0;
  scene.physarum.deposit = 0;
  scene.dish.food = {{5.5, 5.5, 0}, {20.5, 20.5, 0}};
  scene.dish.food_stock = 4;
  MouldWorld mould(scene, 1);
  mould.add(0, 5, 5, 0);
  EXPECT_EQ(measure(run(mould, 3).measures(), "food_eaten"), 3.0 / 8);
  EXPECT_EQ(measure(run(mould, 30).measures(), "food_eaten"), 0.5);
  EXPECT_EQ(mould.trail(0, 5, 5), 0);
  EXPECT_GT(mould.trail(0, 20, 20), 0);
}

TEST(Mould, AStepLongerThanTheFieldWraps) {
  MouldScene scene = empty_dish();
  scene.slime.step = 41 * 3 + 2;
  scene.slime.sensor_offset = 100'000;
  MouldWorld mould(scene, 1);
  mould.add(0, 40, 10, 0);
  EXPECT_NEAR(run(mould, 1).agents()[0].x, 1.5, 0.02);
}

TEST(Mould, TheSmallestAndTheFullestFieldsRun) {
  for (const Field& field : {Field{1, 1, 0}, Field{1, 1, 1}, Field{1, 50, 20}, Field{16, 2, 32}}) {
    MouldWorld mould({.field = field}, 1);
    EXPECT_EQ(cells_held(run(mould, 40)), field.count);
    EXPECT_EQ(mould.map().size(), field.cells());
  }
}

TEST(Mould, MoreParticlesThanOpenCellsAreRefused) {
  const MouldScene scene{.field = {10, 10, 51}, .dish = {.walls = {{0, 0, 10, 5}}}};
  EXPECT_THAT(refusal([&] { MouldWorld(scene, 1).step(); }),
              HasSubstr("agents.count is 51, but there are only 50 open cells"));
}

}  // namespace
}  // namespace fibra
