#include "base/files.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {

const std::string prism = source_path("examples/prism.yaml");

TEST(Model, EvolvesItsGaitInTheScreenAndKeepsItsBodyWithoutItsFile) {
  const Scratch folder;
  const std::string copy = folder.write("Robot.YML", read_text(prism));
  const Json before = json_of({"grow", copy, "--set=ntrt.unit=0.05"});
  const Json status =
      json_of({"evolve", "--from", copy, "--set=ntrt.unit=0.05", "--out", folder / "run", "--seed=1",
               "--generations=0", "--set=task.duration=1", "--set=search.children=3"});
  std::filesystem::remove(copy);
  EXPECT_NEAR(before["bars"][0]["span"].get<double>(), 0.494, 1e-3);
  EXPECT_GT(status["work"]["screen_bar_seconds"], 0);
  EXPECT_EQ(json_of({"grow", folder / "run"})["joints"], before["joints"]);
}

// Gaits that shuffle it along stay near 1 m/s.
TEST(Model, SuperBallLearnsToRoll) {
  const std::string ball =
      source_path("../shared/ntrt-yaml/resources/YamlStructures/BaseStructures/SuperBall.yaml");
  if (!std::filesystem::exists(ball)) GTEST_SKIP() << "NTRTsim's own files are not beside this checkout";
  const Scratch folder;
  const Json status =
      json_of({"evolve", "--from", ball, "--out", folder / "run", "--seed=1", "--generations=2"});
  EXPECT_GT(status["best"]["held_out"], 2);
}

TEST(Model, ThatBuildsNothingSaysWhyAndCannotEvolve) {
  const Scratch folder;
  const std::string part =
      folder.write("part.yaml", "nodes: {a: [0, 0, 0], b: [1, 0, 0]}\npair_groups: {leg: [[a, b]]}");
  EXPECT_THAT(run_fibra({"grow", part}).err, HasSubstr("part.yaml:2: no builder matches 'leg'"));
  EXPECT_EQ(json_of({"score", part})["score"], 0);
  EXPECT_EQ(run_fibra({"evolve", "--from", part, "--out", folder / "run"}).exit_code, 2);
  EXPECT_FALSE(std::filesystem::exists(folder / "run"));
}

TEST(Export, AChampionFileRepeatsItsSubjectsScore) {
  const Scratch folder;
  json_of({"export", "11010011011001110100", "--set=task.duration=1", "-o", folder / "a.json"});
  const Json score = json_of({"score", folder / "a.json"})["score"];
  EXPECT_GT(score, 0);
  EXPECT_EQ(score, json_of({"score", "11010011011001110100", "--set=task.duration=1"})["score"]);
}

TEST(Export, TheEndingPicksTheFormat) {
  const Scratch folder;
  const std::map<std::string, std::string> marks{
      {"a.XML", "<mujoco"}, {"a.glb", "glTF"}, {"a.yaml", "pair_groups:"}, {"a.csv", "rest_length_m"}};
  for (const auto& [name, mark] : marks) {
    json_of({"export", "three-bar", "-o", folder / name});
    EXPECT_THAT(read_file(folder / name), HasSubstr(mark));
  }
}

TEST(Export, BadInputWritesNothing) {
  const Scratch folder;
  const std::string model = folder.write("model.yaml", read_text(prism));
  const std::map<std::string, std::vector<std::string>> cases{
      {"end the name with", {"export", model, "-o", folder / "a.obj"}},
      {"--scale is for", {"export", model, "-o", folder / "a.xml", "--scale=2"}},
      {"--scale", {"export", model, "-o", folder / "a.csv", "--scale=0"}},
      {"this command reads that file", {"export", model, "-o", model}}};
  for (const auto& [cause, arguments] : cases) {
    const Finished finished = run_fibra(arguments);
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_EQ(read_text(model), read_text(prism));
}

}  // namespace
}  // namespace fibra
