#include "lab/scene/scene.hpp"

#include "lab/scene/plan_view.hpp"
#include "tests/support/support.hpp"
#include "tests/world/flat/run.hpp"

namespace fibra {
namespace {

TEST(Scene, APaddockReadsBackWithItsSeedAndSettings) {
  const Scene typed = resolve_scene(parse_document("preset = 'paddock'\nseed = 7\npaddock.spacing = 5", "a"));
  const auto again = std::get<PaddockScene>(resolve_scene(parse_document(scene_toml(typed), "b")));
  EXPECT_EQ(again.seed, 7);
  EXPECT_EQ(again.paddock.spacing, 5);
}

TEST(Scene, AnUnknownKindIsAnsweredWithEveryKind) {
  EXPECT_THAT(
      refusal([] { std::ignore = resolve_scene(parse_document("scene.kind = 'lava'", "a.toml")); }),
      HasSubstr("a.toml:1: scene.kind must be slime, physarum, vehicles, walkers, paddock or shrinking"));
}

std::string plan_view_of(const Subject& subject) {
  return plan_view_svg(*make_species(subject.recipe)->grow(subject.genome));
}

TEST(PlanView, EndsWhereTheFirstHeldOutTrialEnds) {
  for (const char* name : {"plain-slime", "plain-physarum", "vehicle-4"}) {
    const Subject subject = find_subject(name, std::vector<std::string>{"task.steps=50"});
    const NamedScene trial = trial_scene(subject);
    const Agent last = run(*make_world(trial.scene, trial.seed), 50).agents().back();
    EXPECT_THAT(plan_view_of(subject),
                HasSubstr(fmt::format(R"(M{:.0f} {:.0f}h0"/><circle)", last.x, last.y)));
  }
  EXPECT_EQ(plan_view_of(find_subject("six-bar")), "");
}

TEST(PlanView, StaysSmallForACrowd) {
  const std::vector<std::string> crowd{"task.steps=1", "agents.count=20000"};
  EXPECT_LT(plan_view_of(find_subject("plain-slime", crowd)).size(), 40'000);
}

}  // namespace
}  // namespace fibra
