#include "lab/scene/scene_file.hpp"
#include "tests/viewer/support.hpp"
#include "tests/world/flat/run.hpp"
#include "viewer/flat/flat_stage.hpp"
#include "viewer/stages.hpp"

namespace fibra::viewer {
namespace {

namespace fs = std::filesystem;
using Kind = Touch::Kind;

class FlatStages : public testing::Test {
 protected:
  FlatStages() { fs::current_path(folder_.path()); }
  ~FlatStages() override { fs::current_path(before_); }

  void open(const std::string& name, const std::vector<std::string>& overrides = {}) {
    stage_ = open_stage({.names = {name}, .overrides = overrides});
  }

  // At so many cells from the middle of the field.
  bool touch(Kind kind, float x, float y, Touch with = {}) {
    with.kind = kind;
    with.floor = Point{x, y, 0} * metres_per_cell;
    return stage_->touch(with, {});
  }

  int population() { return std::stoi(stage_->caption().detail); }

  template <class Settings>
  Settings saved(const std::string& file) {
    stage_->key('w');
    return std::get<Settings>(find_scene(file).scene.world);
  }

  Scratch folder_;
  std::unique_ptr<Stage> stage_;

 private:
  fs::path before_ = fs::current_path();
};

TEST_F(FlatStages, ClickGrowsShiftKillsAndAltEmits) {
  open("slime", {"agents.count=0", "view.brush=10"});
  EXPECT_FALSE(touch(Kind::Press, 0, 0));
  touch(Kind::Click, 0, 0);
  const int cluster = population();
  EXPECT_NEAR(cluster, 157, 40);
  touch(Kind::Click, 100, 50);
  EXPECT_TRUE(touch(Kind::Press, 100, 50, {.shift = true}));
  EXPECT_EQ(population(), cluster);
  touch(Kind::Click, -100, 0, {.alt = true});
  stage_->advance(0.5);
  EXPECT_GT(population(), cluster + 60);

  const Dish dish = saved<MouldScene>("slime-1.toml").dish;
  EXPECT_EQ(dish.clusters, (Rows{{320, 180, 10}}));
  EXPECT_EQ(dish.emitters, (Rows{{220, 180, 10}}));
  stage_->restart();
  EXPECT_EQ(population(), cluster);
}

TEST_F(FlatStages, LampsAreDraggedAddedAndRemoved) {
  open("vehicles", {"world.lamps=[[400,225,900,0,1,0,0,0],[500,225,900,0,1,0,0,0]]"});
  EXPECT_FALSE(touch(Kind::Press, 50, 0));
  EXPECT_TRUE(touch(Kind::Press, 2, 1));
  touch(Kind::Drag, -30, 40);
  touch(Kind::Click, 100, 0, {.shift = true});
  touch(Kind::Click, 200, 100, {.alt = true});
  const std::vector<Lamp> lamps = saved<VehicleScene>("vehicles-1.toml").lamps;
  ASSERT_EQ(lamps.size(), 2);
  EXPECT_EQ((lamps[0].centre - Vec2{370, 265}).length(), 0);
  EXPECT_EQ((lamps[1].centre - Vec2{600, 325}).length(), 0);
}

TEST_F(FlatStages, ADrawnSurfaceIsSaved) {
  open("walkers");
  EXPECT_TRUE(touch(Kind::Press, 40, 40));
  const auto scene = saved<WalkerScene>("walkers-1.toml");
  EXPECT_EQ(scene.surface, WalkerScene::Surface::Circle);
  EXPECT_EQ(WalkerWorld(scene, 1).surface().count(), 5249 + 25);
  touch(Kind::Drag, 40, 25);
  EXPECT_TRUE(WalkerWorld(saved<WalkerScene>("walkers-2.toml"), 1).surface().at(85, 78));
}

TEST_F(FlatStages, TheCameraFollowsTheAgentThatAPlainRunMovesWhateverThePieces) {
  open("walkers");
  const std::unique_ptr<FlatWorld> world = make_world(find_scene("walkers").scene, 1);
  const Agent start = world->agents()[7];
  touch(Kind::Click, start.x, start.y, {.control = true});
  for (int piece = 0; piece < 250; ++piece) stage_->advance(0.004);
  const Agent end = run(*world, 60).agents()[7];
  EXPECT_NEAR(stage_->focus().centre.x, end.x * metres_per_cell, 1e-5);
  EXPECT_NEAR(stage_->focus().centre.y, end.y * metres_per_cell, 1e-5);
}

TEST_F(FlatStages, ATrialEndsAndSaysWhenItIsNoLongerTheScoredOne) {
  open("plain-physarum", {"task.steps=30"});
  stage_->advance(5);
  EXPECT_THAT(stage_->caption().detail, HasSubstr("step 30"));
  EXPECT_EQ(stage_->caption().warning, "");
  touch(Kind::Click, 0, 0);
  EXPECT_THAT(stage_->caption().warning, HasSubstr("no longer the scored trial"));
}

TEST_F(FlatStages, AChampionShowsItsScoreUnlessItsSettingsAreChanged) {
  ASSERT_EQ(run_fibra({"export", "vehicle-4", "-o", "lover.json", "--set", "task.steps=30"}).exit_code, 0);
  open("lover.json");
  EXPECT_EQ(stage_->caption().headline,
            fmt::format("{:.2f} of full light", find_subject("lover.json").champion->held_out.mean));
  EXPECT_EQ(stage_->caption().warning, "");
  open("lover.json", {"task.lamps=1"});
  EXPECT_THAT(stage_->caption().warning, HasSubstr("--set has changed"));
}

TEST_F(FlatStages, EachKindRendersItsOwnColoursAndNoneOfBarOrCable) {
  for (const char* name : {"slime", "physarum", "dandelion", "walkers"}) {
    const std::string colour = name[0] == 'd' ? "types.seeker=1" : "view.colour=#ffd64a";
    const Finished finished =
        run_fibra({"render", name, "-o", "flat.png", "--size", "480x270", "--at", "1", "--set", colour});
    ASSERT_EQ(finished.exit_code, 0) << finished.err;
    const Image image = read_image("flat.png");
    EXPECT_GT(pixels_where(image, is_yellow).size(), 200) << name;
    EXPECT_TRUE(pixels_where(image, is_red).empty() && pixels_where(image, is_blue).empty()) << name;
  }
}

}  // namespace
}  // namespace fibra::viewer
