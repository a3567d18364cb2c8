#include "lab/scene/scene_file.hpp"

#include "evolution/presets.hpp"
#include "tests/support/support.hpp"
#include "tests/world/flat/run.hpp"
#include "world/flat/mould/mould_world.hpp"

namespace fibra {
namespace {

using Texts = std::vector<std::string>;

std::string digest_after(const NamedScene& named, int steps) {
  return run(*make_world(named.scene, named.seed), steps).digest();
}

MouldScene mould_scene(const std::string& name, const Texts& overrides = {}) {
  return std::get<MouldScene>(find_scene(name, overrides).scene.world);
}

std::string refusal_of(const std::string& name, const Texts& overrides = {}) {
  return refusal([&] { std::ignore = find_scene(name, overrides); });
}

TEST(SceneFile, EveryFlatPresetAndTrialReadsBackAsItWasSaved) {
  Texts names{"plain-slime", "plain-physarum", "vehicle-5"};
  for (const Preset& preset : presets()) {
    if (is_flat_scene(load_document(preset.name))) names.push_back(preset.name);
  }
  EXPECT_GE(names.size(), 9);
  for (const std::string& name : names) {
    const NamedScene named = find_scene(name, {}, 42);
    const NamedScene again = read_scene(parse_document(to_toml(named), "saved"));
    EXPECT_EQ(to_toml(again), to_toml(named));
    EXPECT_EQ(digest_after(again, 20), digest_after(named, 20)) << name;
  }
}

TEST(SceneFile, EveryKindRunsWithNoAgents) {
  for (const std::string& kind : flat_kinds) {
    const std::unique_ptr<FlatWorld> world = make_world(find_scene(kind, Texts{"agents.count=0"}).scene, 1);
    EXPECT_TRUE(run(*world, 3).agents().empty());
    for (const Measure& figure : world->measures()) EXPECT_TRUE(std::isfinite(figure.value));
  }
}

TEST(SceneFile, RefusalsNameThePlaceAndTheCause) {
  const Scratch folder;
  EXPECT_THAT(refusal_of(folder.write("big.toml", "preset = 'slime'\n[world]\nwidth = 8193\n")),
              HasSubstr("big.toml:3: world.width must be a whole number from 1 to 8192"));
  EXPECT_THAT(refusal_of("vehicles", {"agents.count=67108865"}), HasSubstr("from 0 to 67108864"));
  EXPECT_THAT(refusal_of("slime", {"agents.count=230401"}), HasSubstr("slime.exclusive = false"));
  EXPECT_THAT(refusal_of("slime", {"slime.decai=0.2"}), HasSubstr("did you mean 'slime.decay'"));
  EXPECT_THAT(refusal_of("slime", {"food.sites=[[1,2,-3]]"}),
              HasSubstr("row 1: radius must be from 0 to 512"));
  EXPECT_THAT(refusal_of("slime", {"view.colour=#12345g"}), HasSubstr("must be a colour"));
  EXPECT_THAT(refusal_of("vehicles", {"grown.wires=[[0,0,1]]"}), HasSubstr("list no such pair"));
  EXPECT_THAT(refusal_of("slime", {"world.picture=" + folder.write("bad.png", "no")}),
              HasSubstr("cannot read this picture"));
  EXPECT_THAT(refusal_of("slime", {"world.picture=" + folder.write("big.pgm", "P5 9000 9000 255\n")}),
              HasSubstr("8192 pixels a side"));
  EXPECT_THAT(refusal_of("walk"), HasSubstr("is no scene"));
  EXPECT_THAT(refusal_of("three-bar"), HasSubstr("that is a tensegrity"));
}

TEST(SceneFile, APictureBesideTheFileGivesWallsFoodAndSize) {
  const Scratch folder;
  const std::string black(3, '\1');
  const std::string white(3, '\xff');
  folder.write("plan.ppm", "P6 3 2 255\n" + black + black + white + white + white + "\1\xc8\1");
  const std::string file =
      folder.write("plan.toml", "preset = 'maze'\nworld.picture = 'plan.ppm'\nagents.count = 1\n");
  const MouldScene same_size = mould_scene(file);
  EXPECT_EQ(same_size.field.width, 3);
  EXPECT_EQ(same_size.dish.walls, (Rows{{0, 1, 2, 2}}));
  const MouldScene stretched = mould_scene(file, {"world.width=30", "world.height=20"});
  EXPECT_EQ(stretched.dish.walls, (Rows{{0, 10, 20, 20}}));
  ASSERT_EQ(stretched.dish.food.size(), 1);
  EXPECT_THAT(stretched.dish.food[0], testing::ElementsAre(25, 5, testing::DoubleNear(5.64, 0.01)));
  const auto walkers =
      std::get<WalkerScene>(find_scene("walkers", Texts{"world.picture=" + folder / "plan.ppm"}).scene.world);
  EXPECT_EQ(WalkerWorld(walkers, 1).surface().count(), 2);
}

TEST(Presets, SlimeKeepsAFineNetwork) {
  MouldWorld mould(mould_scene("slime", {"world.width=320", "world.height=180", "agents.count=4000"}), 1);
  for (const int steps : {1000, 9000}) {
    Mask veins(320, 180);
    std::ranges::transform(run(mould, steps).map(), veins.cells.begin(),
                           [](int level) { return level > 32; });
    const auto is_mesh = [](const std::vector<int>& hole) { return hole.size() > 50; };
    EXPECT_GT(std::ranges::count_if(veins.patches(false), is_mesh), 15);
    EXPECT_LT(veins.count(), 0.5 * 320 * 180);
  }
}

TEST(Presets, MazeKeepsOnlyTheShorterRoute) {
  int solved = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    MouldWorld mould(mould_scene("maze"), seed);
    const std::vector<Agent> agents = run(mould, 1200).agents();
    const auto in_corridor = [&](int bottom) {
      return std::ranges::count_if(agents, [=](const Agent& at) {
        return at.x > 96 && at.x < 132 && at.y >= bottom && at.y < bottom + 12;
      });
    };
    const bool linked = measure(mould.measures(), "sites_linked") == 1;
    solved += linked && in_corridor(84) > 100 && in_corridor(12) < 10 ? 1 : 0;
  }
  EXPECT_GE(solved, 8);
}

}  // namespace
}  // namespace fibra
