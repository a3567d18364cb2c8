#include "world/flat/walker_world.hpp"

#include <gtest/gtest.h>

#include "tests/world/flat/run.hpp"

namespace fibra {
namespace {

using Surface = WalkerScene::Surface;

// To the nearest cell of the other kind, or `reach` if there is none so near.
double distance_from_edge(const Mask& surface, const Agent& walker, int reach = 3) {
  const double x = walker.x + surface.width / 2.0;
  const double y = walker.y + surface.height / 2.0;
  double least = reach;
  for (int row = std::max<int>(y - reach, 0); row < std::min<int>(y + reach + 1, surface.height); ++row) {
    for (int column = std::max<int>(x - reach, 0); column < std::min<int>(x + reach + 1, surface.width);
         ++column) {
      if (surface.at(column, row) == surface.at(x, y)) continue;
      least = std::min(least, std::hypot(x - std::clamp<double>(x, column, column + 1),
                                         y - std::clamp<double>(y, row, row + 1)));
    }
  }
  return least;
}

double mean_distance(WalkerWorld& world, int samples) {
  double sum = 0;
  for (int sample = 0; sample < samples; ++sample) {
    for (const Agent& walker : run(world, 7).agents()) sum += distance_from_edge(world.surface(), walker);
  }
  return sum / samples / world.field().count;
}

// The figures are those of the NetLogo model's rule on the same shapes.
TEST(Walkers, KeepAsCloseToEachShapeAsTheOriginalDoes) {
  for (const auto& [surface, cells, distance] : {std::tuple{Surface::Circle, 5249, 0.131},
                                                 {Surface::Square, 6561, 0.037},
                                                 {Surface::Mouse, 4543, 0.132}}) {
    WalkerWorld world({.surface = surface}, 1);
    EXPECT_EQ(world.surface().count(), cells);
    EXPECT_NEAR(mean_distance(run(world, 200), 200), distance, 0.003);
  }
}

TEST(Walkers, GoRoundWithoutTurningBack) {
  WalkerWorld world({}, 2);
  const std::vector<Agent> before = run(world, 100).agents();
  const std::vector<Agent> after = run(world, 530).agents();  // half the way round
  for (const Agent& walker : after)
    EXPECT_GT(std::hypot(walker.x - before[walker.id].x, walker.y - before[walker.id].y), 78);
}

TEST(Walkers, HoldOnToLinesGapsAndDotsOneCellWide) {
  for (const Rows& walls :
       {Rows{{20, 45, 70, 46}}, Rows{{20, 20, 70, 45}, {20, 46, 70, 70}}, Rows{{45, 45, 46, 46}}}) {
    WalkerWorld world({.surface = Surface::None, .walls = walls}, 3);
    for (int sample = 0; sample < 150; ++sample) {
      for (const Agent& walker : run(world, 11).agents())
        ASSERT_LT(distance_from_edge(world.surface(), walker), 1.8);
    }
  }
}

TEST(Walkers, TravelTheLengthOfALineOneCellWide) {
  WalkerWorld world({.surface = Surface::None, .walls = {{20, 45, 70, 46}}}, 3);
  std::vector<std::pair<double, double>> ends(world.field().count, {INFINITY, -INFINITY});
  for (int step = 0; step < 1000; ++step) {
    for (const Agent& walker : run(world, 1).agents())
      ends[walker.id] = {std::min(ends[walker.id].first, walker.x),
                         std::max(ends[walker.id].second, walker.x)};
  }
  for (const auto& [west, east] : ends) EXPECT_GT(east - west, 48);
}

TEST(Walkers, FindTheEdgeAgainAfterLongSteps) {
  for (const float step : {2.0F, 10.0F, 5000.0F}) {
    WalkerWorld world({.surface = Surface::Mouse, .rule = {0.5F, step}}, 4);
    double on_edge = 0;
    for (int sample = 0; sample < 100; ++sample)
      on_edge += measure(run(world, 1).measures(), "on_edge") / 100;
    EXPECT_GT(on_edge, 0.45) << step;
  }
}

TEST(Walkers, WalkStraightWithNoSurfaceAndMakeForOneThatIsDrawn) {
  WalkerWorld world({.surface = Surface::None}, 5);
  const double heading = world.agents()[0].heading;
  EXPECT_EQ(run(world, 50).agents()[0].heading, heading);
  world.draw_surface({30, 30, 10}, true);
  EXPECT_LT(mean_distance(run(world, 400), 10), 0.3);
  EXPECT_TRUE(WalkerWorld(world.scene(), 1).surface() == world.surface());
}

}  // namespace
}  // namespace fibra
