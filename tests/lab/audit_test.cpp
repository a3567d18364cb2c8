#include "lab/audit.hpp"

#include "lab/tensegrity_audit.hpp"
#include "lab/watched_trial.hpp"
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

// The judge has no such fault to exploit, so this is a bar on a floor that has: its antigravity is three
// times as strong on the way up as on the way down.
TEST(Audit, ItsBooksCatchAnAntigravityPump) {
  const auto gain = [](float upward_factor) {
    const PhysicsSettings physics;
    constexpr float dt = 1e-4F;
    float height = 0.1F;
    float speed = 0;
    EnergyBooks books;
    for (int step = 0; step < 20'000; ++step) {
      const float immersed = immersion(height, physics);
      const float lift = antigravity(immersed, 1, physics);
      books.enter({speed * speed / 2,
                   physics.gravity * height + lift * (physics.buffer_depth * (1 - immersed) - height)});
      speed += (lift * (speed > 0 ? upward_factor : 1) - physics.gravity) * dt;
      height += speed * dt;
    }
    return books.largest_gain();
  };
  EXPECT_LT(gain(1), 0.01);
  EXPECT_GT(gain(3), 0.5);
}

// With no losses in the buffer zone, a body that starts at its top bobs for ever, and so goes on moving with
// no muscles: a pump that settings alone can build.
TEST(Audit, CatchesABodyThatAntigravityKeepsMoving) {
  const Rules rules(Settings{{"physics.floor", "darwin"},
                             {"physics.antigravity", 1000.0},
                             {"physics.buffer_depth", 0.01},
                             {"physics.damping", 0.0},
                             {"physics.sideways_loss", 3.0},
                             {"task.warmup", 1.0},
                             {"task.duration", 1.0}});
  const Cheat cheat = launcher();
  EXPECT_GT(watch_trial(cheat.body, cheat.brain, rules, 1, false, never_stop).score, 0.05);
  EXPECT_THAT(failed_checks(audit_tensegrity(cheat.body, cheat.brain, rules)),
              testing::Contains("muscles_off"));
}

TEST(Audit, TheDefaultTaskRanksEveryCheatBelowASlowWalker) {
  for (const Cheat& cheat : {toppler(), launcher(), twitcher()}) {
    EXPECT_LT(watch_trial(cheat.body, cheat.brain, Rules(), 1, false, never_stop).score, 0.3);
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
