#include "world/flat/vehicles/vehicle_world.hpp"

#include <gtest/gtest.h>
#include <tbb/global_control.h>

#include <numbers>
#include <set>

#include "tests/world/flat/run.hpp"

namespace fibra {
namespace {

using enum VehicleType;

// With a lamp of power 900 at the origin, the light is at a level L at this distance.
double distance_at(double level) { return std::sqrt(900 / level); }

VehicleScene one_lamp(double power = 900) { return {.field = {800, 450, 0}, .lamps = {{.power = power}}}; }

Vec2 place_of(const VehicleWorld& world, int id = 0) {
  const Agent agent = world.agents().at(id);
  return {agent.x, agent.y};
}

struct Journey {
  std::vector<double> distances;  // from the lamp
  std::vector<double> speeds;
  double laps = 0;

  Journey(const VehicleScene& scene, VehicleType type, double start, double heading, int steps) {
    VehicleWorld world(scene, 1);
    world.add(type, {start, 0}, heading);
    for (int step = 0; step < steps; ++step) {
      const Vec2 from = place_of(world);
      const Vec2 to = place_of(run(world, 1));
      distances.push_back(to.length());
      speeds.push_back((to - from).length());
      laps += std::atan2(from.left().dot(to), from.dot(to)) / (2 * std::numbers::pi);
    }
  }

  // As it first passes this distance.
  [[nodiscard]] double speed_at(double distance) const {
    const auto passed = std::ranges::find_if(
        distances, [&](double now) { return (now < distance) != (distances[0] < distance); });
    return speeds.at(passed - distances.begin());
  }
  [[nodiscard]] std::span<const double> second_half() const {
    return std::span(distances).subspan(distances.size() / 2);
  }
};

// Each behaviour must hold for the built-in type, and for what its genome grows.
class Behaviour : public testing::TestWithParam<bool> {
 protected:
  static Journey journey(VehicleType type, double start, double heading, int steps) {
    VehicleScene scene = one_lamp();
    scene.grown = grow_vehicle(spell_vehicle(wire_vehicle(type)), vehicle_lexicon()).plan;
    return {scene, GetParam() ? Grown : type, start, heading, steps};
  }
};
INSTANTIATE_TEST_SUITE_P(BuiltInAndGrown, Behaviour, testing::Bool());

TEST_P(Behaviour, SeekerDrivesAtTheLightFasterAsItNears) {
  const Journey seeker = journey(Seeker, 120, 0.1, 600);
  EXPECT_LT(std::ranges::min(seeker.distances), 3);
  EXPECT_GT(seeker.speed_at(40), 2 * seeker.speed_at(100));
}

TEST_P(Behaviour, CowardFleesSlowerAsItLeavesAndComesBackFromTheDark) {
  const Journey coward = journey(Coward, 40, 0.4, 8000);
  EXPECT_GT(coward.speed_at(60), 2 * coward.speed_at(150));
  EXPECT_NEAR(std::ranges::max(coward.second_half()), distance_at(0.02), 5);
  EXPECT_NEAR(std::ranges::min(coward.second_half()), distance_at(0.08), 5);
}

TEST_P(Behaviour, ExplorerLeavesEverFasterAndReturnsSlowly) {
  const Journey explorer = journey(Explorer, 25, 0.4, 3000);
  EXPECT_GT(explorer.speed_at(150), 1.3 * explorer.speed_at(40));
  const auto late = explorer.second_half();
  int inwards = 0;
  for (std::size_t i = 1; i < late.size(); ++i) inwards += late[i] < late[i - 1] ? 1 : 0;
  EXPECT_GT(inwards, 0.8 * late.size());
  EXPECT_LT(std::ranges::max(late), distance_at(0.02) + 15);
}

TEST_P(Behaviour, LoverStopsShortWhereTheLightIsOne) {
  for (const double heading : {0.1, 0.3, 0.5, 0.8}) {
    const Journey lover = journey(Lover, 150, heading, 800);
    EXPECT_NEAR(std::ranges::min(lover.distances), distance_at(1) - 1, 1.01);  // it coasts a little
    EXPECT_LT(lover.speeds.back(), 1e-3);
  }
}

TEST_P(Behaviour, ShuttleLeavesBelowTheThresholdAndSettlesAboveIt) {
  EXPECT_GT(std::ranges::max(journey(Shuttle, 100, 0.3, 300).distances), distance_at(0.02));
  EXPECT_NEAR(journey(Shuttle, 55, 0.3, 300).distances.back(), distance_at(1) - 1, 1.01);
}

TEST_P(Behaviour, OrbiterCirclesAtTheThreshold) {
  for (const auto& [start, heading] :
       {std::pair{150.0, 0.3}, {150.0, 0.5}, {300.0, 0}, {70.0, 0.7}, {20.0, 0.1}}) {
    const Journey orbiter = journey(Orbiter, start, heading, 3000);
    EXPECT_GT(std::abs(orbiter.laps), 4);
    for (const double distance : orbiter.second_half()) ASSERT_NEAR(distance, distance_at(0.2), 3);
  }
}

TEST(Vehicles, AWiderParallaxMakesTheOrbitLessExact) {
  const auto error = [](float parallax) {
    VehicleScene scene = one_lamp();
    scene.wiring.parallax = parallax;
    return std::ranges::max(Journey(scene, Orbiter, 100, 0.3, 1500).second_half()) - distance_at(0.2);
  };
  EXPECT_GT(error(6), error(0.5F) + 3);
}

TEST(Vehicles, EyesDoNotTellFrontFromBack) {
  const auto first_step = [](double lamp_x) {
    VehicleWorld world({.field = {9, 9, 0}, .lamps = {{{lamp_x, 20}}}, .chassis = {.max_turn_degrees = 180}},
                       1);
    world.add(Seeker, {}, 0);
    return run(world, 1).agents()[0];
  };
  EXPECT_GT(first_step(90).y, 0);
  EXPECT_EQ(first_step(90), first_step(-90));
}

TEST(Vehicles, VelocityBlendsWithWhatIsWantedAndTurnAndSpeedAreCapped) {
  VehicleScene scene{.field = {9, 9, 0}};
  scene.grown.network.units[right_motor].bias = 50;
  VehicleWorld world(scene, 1);
  world.add(Grown, {}, 0);
  Vec2 at;
  Vec2 velocity;
  for (int step = 0; step < 30; ++step) {
    const double wanted = std::atan2(velocity.y, velocity.x) + std::numbers::pi / 6;
    velocity = velocity * 0.7 + Vec2{std::cos(wanted), std::sin(wanted)} * (0.3 * 2);
    at = at + velocity;
    EXPECT_LT((place_of(run(world, 1)) - at).length(), 1e-4);
  }
}

TEST(Vehicles, ANegativeLampDrawsTheCowardAndDrivesOffTheSeeker) {
  EXPECT_LT(std::ranges::min(Journey(one_lamp(-900), Coward, 80, 0.2, 400).distances), 5);
  EXPECT_GT(Journey(one_lamp(-900), Seeker, 80, 0.3, 400).distances.back(), 120);
}

TEST(Lamps, LightFallsWithTheSquareOfDistanceAndStaysFiniteOnTheLamp) {
  const std::vector<Glow> glows{{{0, 0}, 900}};
  EXPECT_DOUBLE_EQ(light_at({30, 40}, glows).length(), 900.0 / 2500);
  EXPECT_EQ(light_at({0, 0}, glows).length(), 900);
  VehicleWorld world(one_lamp(), 1);
  for (int type = 1; type <= classic_types; ++type) world.add(static_cast<VehicleType>(type), {0, -1.5}, 0);
  for (const Agent& agent : run(world, 5).agents()) EXPECT_LE(std::hypot(agent.x, agent.y + 1.5), 10);
}

TEST(Lamps, BlinkAndOrbit) {
  const Lamp lamp{{5, 5}, 7, 100, 0.25, 0, 10, 200};
  EXPECT_EQ(lamp.at_step(124).power, 7);
  EXPECT_EQ(lamp.at_step(125).power, 0);
  EXPECT_LT((lamp.at_step(50).at - Vec2{5, 15}).length(), 1e-6);
}

TEST(Vehicles, ADogFollowsTheNearestInRangeOrElseStands) {
  VehicleWorld world({.field = {9, 9, 0}}, 1);
  world.add(Dog, {0, 0}, 0);
  world.add(Seeker, {0, 25}, 0);
  world.add(Seeker, {28, 0}, 0);
  world.add(Dog, {500, 0}, 0);
  world.add(Dog, {520, 0}, 0);
  run(world, 200);
  EXPECT_NEAR((place_of(world) - Vec2{0, 25}).length(), 9, 2);
  EXPECT_EQ(place_of(world, 3).x, 500);
}

TEST(Vehicles, AnExtrovertRunsToTheMeanOfTheOthers) {
  VehicleWorld world({.field = {9, 9, 0}}, 1);
  world.add(Extrovert, {-300, 0}, 0.5);
  EXPECT_EQ(place_of(run(world, 10)).x, -300);
  for (const Vec2& at : {Vec2{0, 0}, {300, 0}, {0, 600}}) world.add(Seeker, at, 0);
  EXPECT_LT((place_of(run(world, 500)) - Vec2{100, 200}).length(), 10);
}

TEST(Vehicles, IntrovertsPeelOffAGridFromItsRimUntilAllAreApart) {
  VehicleScene scene{.field = {180, 180, 81}, .start = VehicleScene::Start::Grid};
  scene.shares[static_cast<int>(Introvert) - 1] = 1;
  VehicleWorld world(scene, 1);
  run(world, 2);
  EXPECT_EQ((place_of(world, 40) - Vec2{90, 90}).length(), 0);
  EXPECT_GT((place_of(world, 0) - Vec2{10, 10}).length(), 0.5);
  const std::vector<Agent> agents = run(world, 3000).agents();
  for (const Agent& a : agents) {
    for (const Agent& b : std::span(agents).first(a.id)) ASSERT_GT(std::hypot(a.x - b.x, a.y - b.y), 28);
  }
}

TEST(Vehicles, WithCollisionsTheyCrowdRoundALampAndDoNotPassThroughEachOther) {
  const auto least_gap = [](bool collisions) {
    VehicleScene scene{
        .field = {120, 120, 30}, .lamps = {{{60, 60}}}, .shares = {1}, .collisions = collisions};
    VehicleWorld world(scene, 1);
    const std::vector<Agent> agents = run(world, 400).agents();
    double least = INFINITY;
    for (const Agent& a : agents) {
      for (const Agent& b : std::span(agents).first(a.id))
        least = std::min(least, std::hypot(a.x - b.x, a.y - b.y));
    }
    return least;
  };
  EXPECT_LT(least_gap(false), 2);
  EXPECT_GT(least_gap(true), 4);  // of a diameter of 6: the crowd presses them together a little
}

TEST(Vehicles, MixingTakesEachThroughEveryType) {
  VehicleWorld world({.field = {100, 100, 3}, .mix_steps = 5}, 1);
  std::set<int> types;
  for (int step = 0; step < 45; ++step) types.insert(run(world, 1).agents()[2].kind);
  EXPECT_EQ(types.size(), classic_types);
}

TEST(Vehicles, AFenceHoldsEvenAStepLongerThanTheField) {
  VehicleWorld world({.field = {50, 40, 18}, .fenced = true, .chassis = {.max_speed = 1e5}}, 1);
  for (const Agent& agent : run(world, 20).agents())
    EXPECT_TRUE(agent.x >= 0 && agent.x <= 50 && agent.y >= 0 && agent.y <= 40);
}

TEST(Vehicles, DigestIsTheSameForAnyThreadCount) {
  for (const int threads : {1, 2, 7}) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    VehicleWorld world(
        {.field = {500, 500, 3000}, .lamps = {{{250, 250}}}, .mix_steps = 9, .collisions = true}, 5);
    EXPECT_EQ(run(world, 30).digest(), "c307f9bece641896") << threads;
  }
}

TEST(NeighbourGrid, FindsWhatAPlainSearchFinds) {
  std::vector<NeighbourGrid::Point> points(300);
  for (int i = 0; i < points.size(); ++i)
    points[i] = {{draw_between(-300, 300, 1, i), draw_between(-300, 300, 2, i)}, i};
  NeighbourGrid grid;
  grid.fill(points, 17, 100);
  for (const auto& self : points) {
    std::multiset<int> found;
    std::multiset<int> near;
    grid.around(self, [&](int other, const Vec2& /*offset*/, double /*distance*/) { found.insert(other); });
    for (const auto& other : points) {
      if (other.index != self.index && (other.at - self.at).length() < 17) near.insert(other.index);
    }
    ASSERT_EQ(found, near);
  }
}

TEST(NeighbourGrid, AHeapIsSampled) {
  NeighbourGrid grid;
  grid.fill(std::vector<NeighbourGrid::Point>(10'000), 1, 8);
  int visits = 0;
  grid.around({{}, 1}, [&](int /*other*/, const Vec2& /*offset*/, double /*distance*/) { ++visits; });
  EXPECT_EQ(visits, 8);
}

}  // namespace
}  // namespace fibra
