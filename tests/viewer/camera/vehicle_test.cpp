#include "viewer/camera/vehicle.hpp"

#include "tests/viewer/support.hpp"
#include "viewer/player.hpp"
#include "viewer/stages.hpp"
#include "viewer/window/shadow_budget.hpp"

namespace fibra::viewer {
namespace {

constexpr Elapsed one_tick{tick_seconds, tick_seconds};

Focus octahedron(Point centre, float radius) {
  Focus focus{centre};
  for (const Point axis : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
    focus.points.insert(focus.points.end(), {centre + axis * radius, centre - axis * radius});
  }
  return focus;
}

void wait(Vehicle& vehicle, const Focus& focus, float seconds, const Terrain<float>& terrain = {}) {
  for (int i = 0; i < seconds * ticks_per_second; ++i) vehicle.adjust(focus, terrain, {}, one_tick);
}

TEST(Lens, ARayThroughAPointsPixelMeetsThatPoint) {
  const Lens lens({{1, 2, 0.5F}, 4, 0.7F, 0.4F}, {800, 600, 100, 50, 40});
  const Pixel pixel = lens.project({1.5F, 1.2F, 0});
  EXPECT_LT(length(lens.on_floor(pixel.x, pixel.y).value() - Point{1.5F, 1.2F, 0}), 1e-4F);
  EXPECT_NEAR(lens.project(lens.view.focus).x, 100 + 650 / 2.0, 1e-2F);
  EXPECT_EQ(lens.right.z, 0);
  EXPECT_FALSE(Lens({{0, 0, 1}, 4, 0, 0.1F}, {}).on_floor(640, 0));
}

TEST(Vehicle, FramesABodyOfAnySizeInEveryMode) {
  for (const float radius : {0.02F, 1.0F, 500.0F}) {
    for (const CameraMode mode : {CameraMode::Follow, CameraMode::Orbit, CameraMode::Top, CameraMode::Free}) {
      const Focus focus = octahedron({0, 0, radius}, radius);
      Vehicle vehicle;
      vehicle.mode = mode;
      wait(vehicle, focus, 1);
      EXPECT_NEAR(framing(focus.points, Lens(vehicle.view(), {})).fill, 0.5, 0.03) << radius;
      EXPECT_EQ(vehicle.view().elevation == quarter_turn, mode == CameraMode::Top);
      EXPECT_EQ(vehicle.view().azimuth > focus.azimuth + 0.1F, mode == CameraMode::Orbit);
    }
  }
}

TEST(Vehicle, OneAdjustmentIsOneStepTowardsTheIdeal) {
  Vehicle vehicle;
  wait(vehicle, octahedron({0, 0, 1}, 1), 1);
  const Focus moved = octahedron({1, 0, 1}, 1);
  vehicle.adjust(moved, {}, {}, one_tick);
  EXPECT_GT(vehicle.view().focus.x, 0);
  EXPECT_LT(vehicle.view().focus.x, 0.1F);
  wait(vehicle, moved, 8);
  EXPECT_NEAR(vehicle.view().focus.x, 1, 1e-3F);
}

TEST(Vehicle, KeepsUpWithAFastShakingBodyAndDoesNotShake) {
  Vehicle vehicle;
  std::vector<Point> eyes;
  for (int i = 0; i < 10 * ticks_per_second; ++i) {
    const float shake = i % 4 < 2 ? 0.05F : -0.05F;
    const Focus focus = octahedron({8 * tick_seconds * i, shake, 0.6F + shake}, 0.5F);
    vehicle.adjust(focus, {}, {}, one_tick);
    const Lens lens(vehicle.view(), {});
    ASSERT_LT(framing(focus.points, lens).reach, 1) << i;
    eyes.push_back(lens.eye);
  }
  EXPECT_NEAR(vehicle.view().focus.x, 80, 0.2F);
  // The body's own second difference is 0.14 m.
  for (std::size_t i = 200; i < eyes.size(); ++i)
    ASSERT_LT(length(eyes[i] - eyes[i - 1] * 2 + eyes[i - 2]), 0.01F) << i;
}

TEST(Vehicle, YieldsToTheMouseAndThenTakesOverUnlessFree) {
  const Focus focus = octahedron({0, 0, 1}, 1);
  for (const CameraMode mode : {CameraMode::Follow, CameraMode::Free}) {
    Vehicle vehicle;
    vehicle.mode = mode;
    wait(vehicle, focus, 1);
    const Point ideal = Lens(vehicle.view(), {}).eye;
    vehicle.turn(1, 0.5F);
    vehicle.zoom(2);
    vehicle.pan({0, 1, 0});
    const Point chosen = Lens(vehicle.view(), {}).eye;
    wait(vehicle, focus, Vehicle::patience - 0.1F);
    EXPECT_LT(length(Lens(vehicle.view(), {}).eye - chosen), 1e-3F);
    wait(vehicle, focus, 10);
    EXPECT_LT(length(Lens(vehicle.view(), {}).eye - (mode == CameraMode::Free ? chosen : ideal)), 0.02F);
  }
}

TEST(Vehicle, NeverDipsUnderASlope) {
  const Terrain<float> slope{.slope_x = 0.6F};
  const Focus focus = octahedron({0, 0, 0.5F}, 0.5F);
  Vehicle vehicle;
  for (int i = 0; i < 200; ++i) {
    vehicle.turn(0.05F, -1);
    vehicle.adjust(focus, slope, {}, one_tick);
    const Point eye = Lens(vehicle.view(), {}).eye;
    ASSERT_GT(eye.z, ground_at(slope, eye.x, eye.y).height) << i;
  }
}

TEST(Vehicle, BehavesTheSameAtAnyFrameRate) {
  const auto eye_after_five_seconds = [](int frames_per_second) {
    Player player(open_stage({{walkers()[3]}}));
    for (int frame = 0; frame < 5 * frames_per_second; ++frame) player.advance(1.0 / frames_per_second);
    return player.paint().lens();
  };
  const Lens usual = eye_after_five_seconds(60);
  for (const int rate : {10, 24, 144}) {
    EXPECT_LT(length(eye_after_five_seconds(rate).eye - usual.eye), 0.02F * usual.view.distance) << rate;
  }
}

TEST(Vehicle, HoldsTwentyVariedWalkersInFrameThroughTheirTrials) {
  ASSERT_EQ(walkers().size(), 20);
  for (const std::string& genome : walkers()) {
    Player player(open_stage({{genome}}));
    std::vector<Point> eyes;
    while (player.stage().time() < player.stage().timing().length) {
      player.advance(tick_seconds);
      const Lens lens(player.vehicle.view(), player.frame);
      const Framing seen = framing(player.stage().focus().points, lens);
      ASSERT_TRUE(seen.reach < 1 && seen.fill > 0.25F && seen.fill < 0.75F && lens.eye.z > 0)
          << player.stage().caption().detail << " at " << player.stage().time() << " s: fill " << seen.fill
          << ", reach " << seen.reach;
      eyes.push_back(lens.eye);
      if (eyes.size() < 3) continue;
      const float jerk = length(eyes.end()[-1] - eyes.end()[-2] * 2 + eyes.end()[-3]);
      ASSERT_LT(jerk, 0.01F * lens.view.distance) << player.stage().caption().detail;
    }
  }
}

TEST(ShadowBudget, LastingSlownessDropsShadowsAndLastingSpeedBringsThemBack) {
  ShadowBudget budget;
  const auto after = [&](int frames, double seconds) {
    while (--frames > 0) std::ignore = budget.allows_shadows_after(seconds);
    return budget.allows_shadows_after(seconds);
  };
  for (int stall = 0; stall < 30; ++stall) ASSERT_TRUE(after(1, 0.5) && after(9, 0.02));
  EXPECT_FALSE(after(25, 0.04));
  EXPECT_FALSE(after(500, 0.03));
  EXPECT_TRUE(after(150, 0.01));
}

}  // namespace
}  // namespace fibra::viewer
