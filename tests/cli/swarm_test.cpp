#include "base/files.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {

TEST(Swarm, DigestFollowsTheSeedAndNotTheThreads) {
  const auto with = [](const char* seed, const char* threads) {
    return json_of({"swarm", "slime", "--steps", "40", "--seed", seed, "--threads", threads, "--set",
                    "agents.count=50000"});
  };
  const nlohmann::json one = with("3", "1");
  EXPECT_EQ(one["steps"], 40);
  EXPECT_EQ(one["agents"], 50000);
  EXPECT_EQ(one["digest"], with("3", "2")["digest"]);
  EXPECT_NE(one["digest"], with("4", "1")["digest"]);
}

TEST(Swarm, WritesATraceFromStepZeroAndAFieldWithItsTopRowFirst) {
  const Scratch folder;
  const std::string scene =
      folder.write("one.toml",
                   "preset = 'physarum'\nworld.width = 3\nworld.height = 2\nagents.count = 2\n"
                   "world.walls = [[0, 0, 3, 1], [1, 1, 3, 2]]\nphysarum.speed = 0\n");
  json_of({"swarm", scene, "--steps", "2", "--trace", folder / "t.csv", "--field", folder / "f.pgm"});
  const std::string trace = read_file(folder / "t.csv");
  EXPECT_THAT(trace, testing::StartsWith("step,agent,kind,x,y,heading\n0,0,0,0.5"));
  EXPECT_THAT(trace, HasSubstr("\n2,1,0,0.5"));
  EXPECT_EQ(std::ranges::count(trace, '\n'), 7);
  EXPECT_EQ(read_file(folder / "f.pgm"),
            "P5\n3 2\n255\n" + std::string(1, 2 * (2 * 24 - 3)) + std::string(5, '\0'));
}

TEST(Swarm, BadInputWritesNothing) {
  const Scratch folder;
  EXPECT_EQ(
      run_fibra({"swarm", "maze", "--trace", folder / "t.csv", "--field", folder / "no/f.pgm"}).exit_code, 2);
  EXPECT_EQ(
      run_fibra({"swarm", "maze", "--trace", folder / "t.csv", "--set", "agents.count=20000"}).exit_code, 2);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Swarm, ATraceWithNoRoomExitsThreeAndNamesItsFile) {
  for (const char* steps : {"0", "100"}) {  // it fails as the file closes, or long before
    const Finished full = run_fibra({"swarm", "walkers", "--steps", steps, "--trace", "/dev/full"});
    EXPECT_EQ(full.exit_code, 3);
    EXPECT_EQ(full.err, "fibra: /dev/full: No space left on device\n");
  }
}

TEST(Swarm, AnEvolvedVehicleBeatsEveryBuiltInTypeAndReplaysItsTrial) {
  const Scratch folder;
  const std::string run = folder / "run";
  json_of({"evolve", "evolve-vehicle", "--out", run, "--seed", "1", "--generations", "12"});
  const nlohmann::json score = json_of({"score", run});
  EXPECT_EQ(score["score"], score["stored_score"]);
  EXPECT_EQ(json_of({"swarm", run})["light_gathered"], score["trials"][0]);
  for (const char* type : {"1", "2", "3", "4", "5", "6"})
    EXPECT_GT(score["score"], json_of({"score", std::string("vehicle-") + type})["score"]);
}

}  // namespace
}  // namespace fibra
