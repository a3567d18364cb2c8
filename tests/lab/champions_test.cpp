// The champions in examples/.
#include "lab/examples.hpp"
#include "lab/scoring.hpp"
#include "lab/tensegrity_scenes.hpp"
#include "physics/judge.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

double score_of(const std::string& name, const std::vector<std::string>& overrides = {}) {
  return score_subject(find_subject(name, overrides), 6, std::nullopt).judgement.score;
}

// If this fails, a change has altered trials: raise physics_revision.
TEST(ShippedChampions, RepeatTheirFirstTrialUnderThePhysicsThatJudgedThem) {
  for (const Example& example : examples()) {
    const Subject subject = find_subject(example.name);
    if (!subject.champion || subject.champion->physics != physics_build()) continue;
    EXPECT_EQ(score_subject(subject, 1, std::nullopt).judgement.score, subject.champion->held_out.scores[0])
        << example.name;
  }
}

TEST(ShippedChampions, ThoseThatSenseBeatTheirBlindedSelves) {
  for (const char* name : {"seeker", "follower", "edger"})
    EXPECT_GT(score_of(name), 2 * score_of(name, {"senses.enabled=false"})) << name;
}

TEST(Paddock, AFollowerKeepsToTheTrailOfASeekerThatKeepsToTheLamp) {
  const auto strayed = [](const std::vector<std::string>& followers_overrides) {
    const std::vector<Tensegrity> creatures{grow_tensegrity(find_subject("seeker")),
                                            grow_tensegrity(find_subject("follower", followers_overrides))};
    double off_trail = 0;
    constexpr int seeds = 3;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      Paddock paddock(creatures, {}, 10 * seed);
      while (paddock.tick() < 15 * ticks_per_second) paddock.step();
      EXPECT_LT(horizontal_length(paddock.members()[0].centre - paddock.scenery().lamps[0].at), 6);
      const auto distance = [&](Point crumb) {
        return horizontal_length(crumb - paddock.members()[1].centre);
      };
      off_trail += distance(std::ranges::min(paddock.members()[0].trail, {}, distance)) / seeds;
    }
    return off_trail;
  };
  EXPECT_LT(strayed({}), strayed({"senses.enabled=false"}) / 2);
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
