#include "tests/support/support.hpp"
#include "world/tasks/course.hpp"
#include "world/tensegrity/tensegrity.hpp"
#include "world/tensegrity/trial.hpp"

#include <numbers>

namespace fibra {
namespace {

// An episode, shown a body that is carried about by hand.
class Carried {
 public:
  Carried(const std::string& task, std::uint64_t seed)
      : rules_(Settings{{"task.name", task}, {"task.warmup", 0.0}}),
        body_(Tensegrity(rules_, {}, {}).body().structure),
        episode_(rules_.task.in_judge({body_, rules_.physics, rules_.trial.schedule(), {&seed, 1}})) {
    move_to({});
  }

  void move_to(Point centre, int ticks = 0) {
    std::vector<Point> pose = body_.pose();
    for (Point& joint : pose) joint += centre;
    episode_->observe({tick_ += ticks, pose, centre + Point{0, 0, 0.5F}});
  }

  Episode<float>* operator->() { return episode_.get(); }

 private:
  Rules rules_;
  Structure body_;
  std::unique_ptr<Episode<float>> episode_;
  int tick_ = 0;
};

TEST(Walk, ScoresTheStraightLevelDistanceOverTheDuration) {
  Carried walk("walk", 1);
  walk.move_to({30, 40, 7}, 600);
  EXPECT_FLOAT_EQ(walk->score(), 5);
}

TEST(Light, ScoresTheApproachAndThenTheTimeLeft) {
  Carried light("light", 1);
  const Point lamp = light->scenery().lamps.at(0).at;
  EXPECT_NEAR(horizontal_length(lamp), 6, 1e-5);
  EXPECT_NE(Carried("light", 2)->scenery().lamps.at(0).at, lamp);
  light.move_to(lamp * 0.5F, 100);
  EXPECT_NEAR(light->score(), 3.0 / 5, 1e-5);
  light.move_to(lamp, 50);
  light.move_to({}, 50);
  EXPECT_NEAR(light->score(), 1 + 450.0 / 600, 1e-5);
  EXPECT_EQ(light->measures().at(0).value, 1);
}

TEST(Trail, ScoresFollowingButHardlyAPathBesideIt) {
  Carried follower("trail", 3);
  Carried strayer("trail", 3);
  const std::vector<Point> path = follower->scenery().trails.at(0).points;
  const std::size_t start = path.size() / 2;
  for (std::size_t i = start; i <= start + 50; ++i) {  // one whole wave
    ASSERT_NEAR(follower->signal(path[i]), 1, 1e-4);
    follower.move_to(path[i], 3);
    strayer.move_to(path[i] + cross(unit(path[start + 50]), {0, 0, 4}), 3);
  }

  EXPECT_NEAR(follower->score(), length(path[start + 50]), 1e-3);
  EXPECT_LT(strayer->score(), 0.03 * follower->score());
}

TEST(Edge, OneLapScoresTheOutlinesLength) {
  Carried edge("edge", 4);
  const std::vector<Point> outline = edge->scenery().shapes.at(0);
  const std::size_t first =
      std::ranges::min_element(outline, {}, [](Point p) { return length(p); }) - outline.begin();
  float perimeter = 0;
  Point middle{};
  for (std::size_t i = first; i < first + outline.size(); ++i) {
    const Point from = outline[i % outline.size()];
    const Point along = outline[(i + 1) % outline.size()] - from;
    for (int part = 0; part < 20; ++part) edge.move_to(from + along * (static_cast<float>(part) / 20), 1);
    perimeter += length(along);
    middle += from * (1.0F / static_cast<float>(outline.size()));
  }
  EXPECT_NEAR(edge->score(), perimeter, 0.02 * perimeter);
  EXPECT_EQ(edge->signal(middle), 1);
  EXPECT_EQ(edge->signal(middle * -1.0F), 0);
}

TEST(Coverage, GoingRoundInCirclesGainsNothing) {
  Coverage<float> coverage(1);
  for (int i = 0; i < 1000; ++i) coverage.visit(std::sin(0.1F * static_cast<float>(i)), 1);
  EXPECT_NEAR(coverage.length(), 0.25, 1e-3);
}

TEST(Jump, ScoresTheBestClearanceOfTheLowestBar) {
  Carried jump("jump", 1);
  jump.move_to({0, 0, 0.3F}, 3);
  jump.move_to({0, 0, 0.1F}, 3);
  EXPECT_NEAR(jump->score(), 0.3, 1e-4);
}

TEST(Terrain, DiffersInEachTrial) {
  EXPECT_NE(ground_at(Carried("terrain", 1)->terrain(0), 1.0F, 1.0F).height,
            ground_at(Carried("terrain", 2)->terrain(0), 1.0F, 1.0F).height);
}

TEST(Push, TheBoxMovesOnlyWhenItIsHit) {
  const Tensegrity six(Rules(Settings{{"task.name", "push"}, {"task.duration", 1.0}, {"task.warmup", 0.0}}),
                       {}, {});
  EXPECT_LT(six.trial(1, never_stop).score, 1e-3);
  Trial trial(six.body().structure, six.brain(), six.rules(), 1);
  const Point towards_box = unit(trial.pose()[12] + trial.pose()[13] - trial.centre() * 2.0F);
  for (int joint = 0; joint < 12; ++joint) trial.physics().push(joint, towards_box * 3.0F);
  while (!trial.done()) trial.step();
  EXPECT_GT(trial.score(), 0.5);
}

TEST(Helm, RoughTurnsAreWithinADegree) {
  for (int degrees = -179; degrees < 180; ++degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    ASSERT_NEAR(360 * rough_turns<float>(3 * std::cos(angle), 3 * std::sin(angle)), degrees, 1);
  }
}

TEST(Helm, EachControllerTurnsTowardsTheSignalUnlessBlinded) {
  struct LeftHalf : Surroundings<float> {
    [[nodiscard]] float signal(const Point& place) const override { return place.y > 0.1F ? 1 : 0; }
  };
  Structure body;
  body.add_bar({0.2F, 0.5F, 0}, {0.2F, -0.5F, 0}, 0.02F, 1);
  body.add_bar({0.5F, 0, 0}, {-0.5F, 0, 0}, 0.02F, 1);
  for (const Controller controller :
       {Controller::Vehicle, Controller::Slime, Controller::Physarum, Controller::Walker}) {
    Pilot pilot{controller, {0, 1, 2}};
    pilot.network.eyes = 3;
    pilot.network.units[right_motor].weights[0] = pilot.network.units[left_motor].weights[1] = 1;
    for (const bool enabled : {true, false}) {
      Helm<float> helm(pilot, body, enabled, std::array<std::uint64_t, 1>{});
      helm.think(LeftHalf(), body.pose(), {-0.1F, 0, 0}, 0);
      float turn = 0;
      for (int thought = 1; thought < 5; ++thought)
        turn = helm.think(LeftHalf(), body.pose(), {}, thought * ticks_per_thought).turn;
      EXPECT_EQ(turn > 0.1F, enabled) << static_cast<int>(controller);
      EXPECT_EQ(turn == 0, !enabled);
    }
  }
}

}  // namespace
}  // namespace fibra
