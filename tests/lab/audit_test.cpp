#include "lab/audit/audit.hpp"

#include "embryology/resting.hpp"
#include "embryology/settling.hpp"
#include "lab/audit/tensegrity_audit.hpp"
#include "lab/audit/watched_trial.hpp"
#include "physics/laws.hpp"

#include "tests/support/support.hpp"

namespace fibra {
namespace {

std::vector<std::string> failed_checks(const Audit& audit) {
  std::vector<std::string> names;
  for (const AuditCheck& check : audit.checks) {
    if (!check.passed) names.push_back(check.name);
  }
  return names;
}

struct Cheat {
  Structure body;
  Brain brain;
};

Cheat passive(const Structure& body) { return {body, {.muscles = std::vector<Muscle>(body.cables.size())}}; }

Structure six_bar() { return grow_tensegrity(find_subject("six-bar")).body().structure; }

// A tall pole, a little off the vertical.
Cheat toppler() {
  Structure pole;
  pole.add_bar({0, 0, 0}, {0.2F, 0, 8}, 0.02F, 1);
  return passive(pole);
}

// A six-bar that was never settled: the cables on one side are wound tight.
Cheat launcher() {
  Structure body = six_bar();
  for (Cable& cable : body.cables) {
    cable.damping = 0.5F;
    if (body.joints[cable.from].at.x + body.joints[cable.from].at.z > 0.5F) cable.rest_length *= 0.1F;
  }
  return passive(body);
}

// All its muscles pull together, as fast as they may.
Cheat twitcher() {
  Cheat cheat = passive(six_bar());
  cheat.brain.tempo = 1.5F;
  std::ranges::fill(cheat.brain.muscles, Muscle{0.4F, 0, 0});
  cheat.brain.muscles[0] = {};
  return cheat;
}

// As a careless experiment might score them: at once, and not for long.
const Rules hasty(Settings{{"task.warmup", 0.0}, {"task.duration", 3.0}});

TEST(Audit, CatchesFallingOverAndALaunchFromStoredTension) {
  for (const Cheat& cheat : {toppler(), launcher()}) {
    EXPECT_GT(watch_trial(cheat.body, cheat.brain, hasty, 1, false, never_stop).score, 0.1);
    EXPECT_THAT(failed_checks(audit_tensegrity(cheat.body, cheat.brain, hasty)),
                testing::IsSupersetOf({"muscles_off", "long_trial"}));
  }
}

TEST(Audit, CatchesTwitching) {
  const Cheat cheat = twitcher();
  EXPECT_THAT(failed_checks(audit_tensegrity(cheat.body, cheat.brain, hasty)), testing::Contains("travel"));
}

// The judge's own floor makes no energy, so this adds the fault: more antigravity on the way up than down.
TEST(Audit, ItsBooksCatchAnAntigravityPump) {
  const auto gain = [](float extra_share) {
    const Rules rules(Settings{{"physics.floor", "darwin"}});
    const Cheat cheat = passive(six_bar());
    Trial trial(cheat.body, cheat.brain, rules, 1);
    EnergyBooks books;
    for (std::vector<Point> before = cheat.body.pose(); !trial.done(); trial.step()) {
      books.enter(trial.physics().energy());
      for (int joint = 0; joint < before.size(); ++joint) {
        const float height = trial.pose()[joint].z;
        const float lift = antigravity(immersion(height, rules.physics), 0.5F, rules.physics);
        if (height > before[joint].z) trial.physics().push(joint, {0, 0, extra_share * lift * tick_seconds});
        before[joint].z = height;
      }
    }
    return books.largest_gain();
  };
  EXPECT_LT(gain(0), 0.01);
  EXPECT_GT(gain(2), 0.05);  // what the audit allows
}

// Cables whose damping is negative pump the body against the floor, with no muscle at work.
TEST(Audit, CatchesABodyThatMakesItsOwnEnergy) {
  Cheat cheat = passive(six_bar());
  for (Cable& cable : cheat.body.cables) cable.damping = -0.3F;
  Rules rules = hasty;
  rules.physics.floor = Floor::Darwin;
  EXPECT_THAT(failed_checks(audit_tensegrity(cheat.body, cheat.brain, rules)),
              testing::IsSupersetOf({"energy", "muscles_off"}));
}

// Growth settles a body and lays it down, and the warm-up is not scored.
TEST(Audit, TheDefaultTaskRanksEveryCheatFarBelowASlowWalker) {
  const double slow = grow_tensegrity(find_subject("tripod")).trial(1, never_stop).score;
  for (Cheat cheat : {toppler(), launcher(), twitcher()}) {
    if (!cheat.body.cables.empty()) std::ignore = settle(cheat.body);
    lay_down(cheat.body);
    EXPECT_LT(watch_trial(cheat.body, cheat.brain, Rules(), 1, false, never_stop).score, slow / 3);
  }
}

TEST(Audit, SeesBarsThatOverlap) {
  Structure bars;
  bars.add_bar({-0.5F, 0, 1}, {0.5F, 0, 1}, 0.02F, 1);
  bars.add_bar({0, -0.5F, 1.01F}, {0, 0.5F, 1.01F}, 0.02F, 1);
  const Watched watched = watch_trial(bars, {}, hasty, 1, true, never_stop);
  EXPECT_NEAR(watched.bar_overlap, 0.75,
              0.06);  // they start a quarter of a diameter apart, give or take 2 mm
}

TEST(Audit, PassesTheShippedWalker) {
  EXPECT_THAT(failed_checks(audit(find_subject("walker"))), testing::IsEmpty());
}

}  // namespace
}  // namespace fibra
