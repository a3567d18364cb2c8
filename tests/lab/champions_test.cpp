// The champions in examples/.
#include "lab/scene/tensegrity_scenes.hpp"
#include "lab/scoring.hpp"
#include "lab/subject/built_in.hpp"
#include "physics/geometry.hpp"
#include "physics/judge.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

double score_of(const std::string& name, const std::vector<std::string>& overrides = {}) {
  return score_subject(find_subject(name, overrides), 6, std::nullopt).judgement.score;
}

// If this fails, a change has altered trials: raise physics_revision.
TEST(ShippedChampions, RepeatTheirFirstTrialUnderThePhysicsThatJudgedThem) {
  int repeated = 0;
  for (const Example& example : examples()) {
    const Subject subject = find_subject(example.name);
    if (!subject.champion || subject.champion->physics != physics_build()) continue;
    EXPECT_EQ(score_subject(subject, 1, std::nullopt).judgement.score, subject.champion->held_out.scores[0])
        << example.name;
    ++repeated;
  }
  if (repeated == 0) GTEST_SKIP() << "no example was judged under " << physics_build();
}

TEST(ShippedChampions, TheFastOnesAreDependableAndAGaitThatNeedsItsTimeStepIsNot) {
  const auto dependable = [](const std::string& name) {
    const double score = score_of(name);
    return std::ranges::all_of(grow_tensegrity(find_subject(name)).ordeals(), [&](const Ordeal& ordeal) {
      return judge(*ordeal.creature, consecutive_seeds(record_seeds().front(), ordeal.trials)).score >=
             ordeal.least_share * score;
    });
  };
  EXPECT_TRUE(dependable("walker"));
  EXPECT_TRUE(dependable("rambler"));
  const std::string fragile = source_path("tests/fixtures/step-bound-gait.txt");
  EXPECT_GT(score_of(fragile), 3);
  EXPECT_FALSE(dependable(fragile));
}

TEST(ShippedChampions, ThoseThatSenseBeatTheirBlindedSelves) {
  for (const char* name : {"seeker", "follower", "edger"})
    EXPECT_GT(score_of(name), 2 * score_of(name, {"senses.enabled=false"})) << name;
}

// Summed over a few starts: from the seeker to the lamp, and from the follower to the seeker's trail.
std::pair<double, double> strayed(const std::vector<std::string>& seekers,
                                  const std::vector<std::string>& followers) {
  const std::vector<Tensegrity> creatures{grow_tensegrity(find_subject("seeker", seekers)),
                                          grow_tensegrity(find_subject("follower", followers))};
  std::pair<double, double> total;
  for (const std::uint64_t seed : {0, 10, 20, 30}) {
    Paddock paddock(creatures, {}, seed);
    while (paddock.tick() < 15 * ticks_per_second) paddock.step();
    total.first += horizontal_length(paddock.members()[0].centre - paddock.scenery().lamps[0].at);
    const Point follower{paddock.members()[1].centre.x, paddock.members()[1].centre.y, 0};
    const std::deque<Point>& trail = paddock.members()[0].trail;
    float nearest = length(follower);
    for (std::size_t i = 1; i < trail.size(); ++i)
      nearest = std::min(nearest, segment_distance(trail[i - 1], trail[i], follower, follower));
    total.second += nearest;
  }
  return total;
}

TEST(Paddock, ASeekerKeepsToTheLampAndAFollowerToItsTrail) {
  const auto [from_lamp, from_trail] = strayed({}, {});
  EXPECT_LT(from_lamp, strayed({"senses.enabled=false"}, {}).first / 2);
  EXPECT_LT(from_trail, strayed({}, {"senses.enabled=false"}).second / 2);
}

TEST(Paddock, ItsCreaturesCollide) {
  const std::vector<Tensegrity> creatures(8, grow_tensegrity(find_subject("six-bar")));
  const auto moved = [&](float spacing) {
    Paddock paddock(creatures, {.spacing = spacing}, 1);
    while (paddock.tick() < ticks_per_second) paddock.step();
    return paddock.physics().pose()[0];
  };
  EXPECT_LT(length(moved(5) - moved(9)), 1e-3);
  EXPECT_GT(length(moved(0.1F) - moved(9)), 1e-3);
}

}  // namespace
}  // namespace fibra
