#include "physics/judge.hpp"

#include <numbers>

#include "physics/laws.hpp"
#include "physics/mass_frame.hpp"
#include "physics/portable_math.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

constexpr double g = 9.81;
const PhysicsSettings lossless{.damping = 0, .drag = 0};

Structure one_bar(Point from, Point to) {
  Structure structure;
  structure.add_bar(from, to, 0.02F, 1);
  return structure;
}

Structure ball(Point at, float mass) { return {{{at}}, {{{{ShapeKind::Sphere, 0, 0, 0.1F, mass}}}}}; }

Structure cube(Point centre, float side) {
  const Point from = centre - Point{side / 2, 0, 0};
  return {{{from}, {from + Point{side, 0, 0}}, {from + Point{0, side, 0}}},
          {{{{ShapeKind::Box, 0, 1, side / 2, 1, 2, side / 2}}}}};
}

void run(Judge& judge, double seconds) {
  for (int tick = 0; tick < std::lround(seconds * ticks_per_second); ++tick) judge.tick();
}

TEST(Cable, PullsOnlyWhileTautAndNeverPushes) {
  EXPECT_FLOAT_EQ(cable_tension(0.1F, 2.0F, 400.0F, 4.0F, 1e9F), 48);
  EXPECT_EQ(cable_tension(-0.001F, 50.0F, 400.0F, 4.0F, 1e9F), 0);  // slack, however fast it lengthens
  EXPECT_EQ(cable_tension(0.01F, -50.0F, 400.0F, 4.0F, 1e9F), 0);   // its damper would push
  EXPECT_EQ(cable_tension(1.0F, 0.0F, 400.0F, 4.0F, 150.0F), 150);
}

TEST(Judge, AFreeBarFallsAsGalileoSays) {
  const Structure bar = one_bar({0, 0, 20}, {1, 0, 20});
  Judge judge(bar, {bar.pose()}, lossless);
  run(judge, 1);
  EXPECT_NEAR(20 - judge.pose()[0].z, g / 2, g / 240);  // a first-order step is off by g t dt / 2
}

TEST(Judge, DampingAndDragAreRatesWhateverTheStep) {
  const Structure bar = one_bar({0, 0, 500}, {1, 0, 500});
  for (const float timestep : {1 / 120.0F, 1e-3F}) {
    Judge damped(bar, {bar.pose()}, {.timestep = timestep, .damping = 2, .drag = 0});
    Judge dragged(bar, {bar.pose()}, {.timestep = timestep, .damping = 0, .drag = 0.1F});
    run(damped, 5);
    run(dragged, 5);
    EXPECT_NEAR(-damped.momentum().z, g / 2, 0.01);
    EXPECT_NEAR(-dragged.momentum().z, std::cbrt(g / 0.1), 0.07);  // g = drag v³
  }
}

TEST(Judge, AHangingMassSettlesWhereTensionEqualsWeight) {
  Structure structure = ball({0, 0, 5}, 0);
  structure.append(ball({0, 0, 4}, 2));
  structure.cables = {{0, 1, 1, 400, 20}};
  Judge judge(structure, {structure.pose()}, lossless);
  run(judge, 4);
  EXPECT_EQ(judge.pose()[0].z, 5);
  EXPECT_NEAR(4 - judge.pose()[1].z, 2 * g / 400, 1e-4);
  EXPECT_NEAR(judge.tensions()[0], 2 * g, 0.05);
}

TEST(Judge, AnImpulseAtABarsEndMovesThatEndFourTimesAsFast) {
  const Structure bar = one_bar({0, 0, 5}, {1, 0, 5});
  Judge judge(bar, {bar.pose()}, {.gravity = 0, .damping = 0, .drag = 0});
  judge.push(1, {0, 0.1F, 0});
  judge.tick();
  EXPECT_NEAR(judge.pose()[1].y / tick_seconds, 0.4, 1e-3);
  EXPECT_NEAR(judge.pose()[0].y / tick_seconds, -0.2, 1e-3);
  EXPECT_NEAR(mass_frame(bar.bodies[0], bar.pose()).greatest_yield({1, 0, 5}), 4, 1e-4);
}

TEST(Judge, ABarSlidesAsFarAsCoulombSays) {
  const Structure bar = one_bar({0, 0, 0.02F}, {1, 0, 0.02F});
  Judge judge(bar, {bar.pose()}, lossless);
  for (const int end : {0, 1}) judge.push(end, {2, 0, 0});
  run(judge, 2);
  EXPECT_NEAR(judge.pose()[0].x, 4 * 4 / (2 * 0.8 * g), 0.02);
}

TEST(Judge, ABoxHoldsOnAGentleSlopeAndSlidesOnASteepOne) {
  const auto slid = [](float slope) {
    Structure box = cube({0, 0, 0.25F}, 0.5F);
    const Frame tilted{{}, {unit(Point{1, 0, slope}), {0, 1, 0}, unit(Point{-slope, 0, 1})}};
    for (Joint& joint : box.joints) joint.at = tilted.world(joint.at);
    PhysicsSettings physics = lossless;
    physics.friction = 0.4F;
    Judge judge(box, {box.pose(), {.slope_x = slope}}, physics);
    run(judge, 1);
    return length(judge.pose()[0] - box.joints[0].at);
  };
  EXPECT_LT(slid(0.3F), 0.005);
  EXPECT_NEAR(slid(0.6F), g / 2 * (0.6 - 0.4) / std::sqrt(1.36), 0.02);
}

TEST(Judge, FastThinBarsDoNotPassThroughEachOtherAndShareTheirMomentum) {
  Structure bars = one_bar({-0.5F, 0, 5}, {0.5F, 0, 5});
  bars.append(one_bar({0, -0.5F, 6}, {0, 0.5F, 6}));
  Judge judge(bars, {bars.pose()}, {.gravity = 0, .damping = 0, .drag = 0});
  for (const int end : {0, 1}) judge.push(end, {0, 0, 20});  // 40 m/s: four diameters a step
  run(judge, 0.2);
  EXPECT_NEAR(judge.pose()[2].z - judge.pose()[0].z, 0.04, 0.005);
  EXPECT_NEAR(judge.momentum().z, 40, 1e-3);
}

TEST(Judge, ACubeRestsOnAFixedOne) {
  Structure boxes = cube({0, 0, 1}, 2);
  boxes.bodies[0].shapes[0].mass = 0;
  boxes.append(cube({0, 0, 2.5F}, 0.5F));
  Judge judge(boxes, {boxes.pose()}, {});
  run(judge, 2);
  EXPECT_NEAR(judge.pose()[3].z, 2.25, 0.005);
}

TEST(MassFrame, OfTwoFusedBarsFollowsTheParallelAxisTheorem) {
  Structure elbow = one_bar({0, 0, 0}, {1, 0, 0});
  elbow.joints.push_back({{0, 1, 0}});
  elbow.bodies[0].shapes.push_back({ShapeKind::Bar, 0, 2, 0.02F, 1});
  const MassFrame whole = mass_frame(elbow.bodies[0], elbow.pose());
  EXPECT_NEAR(length(whole.frame.origin - Point{0.25F, 0.25F, 0}), 0, 1e-6);
  EXPECT_THAT(
      (std::array{whole.inertia.x, whole.inertia.y, whole.inertia.z}),
      testing::UnorderedElementsAre(testing::FloatNear(1 / 12.0F, 1e-5F), testing::FloatNear(1 / 3.0F, 1e-5F),
                                    testing::FloatNear(5 / 12.0F, 1e-5F)));
}

TEST(Judge, OnTheDarwinFloorABarFloatsWhereAntigravityCancelsGravity) {
  const Structure bar = one_bar({0, 0, 0.3F}, {1, 0, 0.3F});
  Judge judge(bar, {bar.pose()}, {.floor = Floor::Darwin});
  run(judge, 40);
  EXPECT_NEAR(judge.pose()[0].z, 0.1 - 0.2 / 11, 2e-3);  // 11 g × immersion = g
}

TEST(Judge, MotionPastTheSpeedLimitHasDiverged) {
  const Structure bar = one_bar({0, 0, 5}, {1, 0, 5});
  Judge judge(bar, {bar.pose()}, lossless);
  judge.push(0, {std::nanf(""), 0, 0});
  judge.tick();
  EXPECT_TRUE(judge.diverged());
}

TEST(Steps, NeverExceedTheTimeStepAndShrinkForLightBodies) {
  Structure bars = one_bar({0, 0, 1}, {1, 0, 1});
  bars.append(one_bar({0, 1, 1}, {1, 1, 1}));
  bars.cables = {{0, 2, 0.8F, 400, 4}};
  EXPECT_EQ(steps_per_tick(bars, {}), 4);
  EXPECT_EQ(steps_per_tick(bars, {.timestep = 1e-3F}), 17);
  bars.bodies[0].shapes[0].mass = 1e-3F;
  const double dt = tick_seconds / static_cast<double>(steps_per_tick(bars, {}));
  EXPECT_THAT((400 * dt * dt + 2 * 4 * dt) / 1e-3, testing::AllOf(testing::Le(0.16), testing::Ge(0.15)));
}

TEST(PortableMath, AgreesWithTheCLibrary) {
  for (int i = -300; i < 300; ++i) {
    const double turns = i / 97.0;
    const Direction direction = direction_of(turns);
    ASSERT_NEAR(direction.cosine, std::cos(2 * std::numbers::pi * turns), 1e-7);
    ASSERT_NEAR(direction.sine, std::sin(2 * std::numbers::pi * turns), 1e-7);
    ASSERT_NEAR(turns_of(direction.cosine, direction.sine), std::remainder(turns, 1), 1e-7);
  }
}

TEST(Terrain, ItsNormalIsSquareToItsSurface) {
  const Terrain<float> terrain{0.1F, -0.05F, {{{0.2F, 0.3F, 0.1F, 0.4F}, {0.05F, -0.5F, 0.7F, 0.1F}}}};
  for (int i = 0; i < 50; ++i) {
    const float x = 0.37F * static_cast<float>(i);
    const Point along{
        0.02F, 0.02F,
        ground_at(terrain, x + 0.01F, 0.01F).height - ground_at(terrain, x - 0.01F, -0.01F).height};
    ASSERT_NEAR(dot(unit(along), ground_at(terrain, x, 0.0F).normal), 0, 2e-3);
  }
}

}  // namespace
}  // namespace fibra
