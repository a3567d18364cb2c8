// Slips that any command can be given.
#include "base/files.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {

TEST(Mistakes, AnOutputNeverReplacesAnInput) {
  const Scratch folder;
  const std::string bits = folder.write("genome.txt", "110111");
  std::filesystem::create_symlink(bits, folder / "link.csv");
  const std::string picture = folder.write("plan.pgm", "P5 1 1 255\n\xff");
  const std::string scene = folder.write("plan.toml", "preset = 'walkers'\nworld.picture = 'plan.pgm'");
  const auto contents = [&] { return read_file(bits) + read_file(picture) + read_file(scene); };
  const std::string before = contents();
  for (const Words& arguments :
       {Words{"score", bits, "--trace", bits},
        {"score", bits, "--trace", folder / "link.csv"},
        {"swarm", scene, "--trace", scene},
        {"swarm", scene, "--field", picture},
        {"swarm", "walkers", "--set", "world.picture=" + picture, "--field", picture}}) {
    EXPECT_THAT(complaint(arguments), HasSubstr("this command reads that file"));
  }
  EXPECT_EQ(contents(), before);
}

TEST(Mistakes, AnOutputNeverReplacesAFileOfARun) {
  const Scratch folder;
  const std::string run = folder / "run";
  json_of({"evolve", "evolve-vehicle", "--out", run, "--generations=0", "--set=task.steps=5"});
  for (const char* file : {"/run.db", "/experiment.toml", "/champions/best.json"})
    EXPECT_THAT(complaint({"status", run, "--csv", run + file}), HasSubstr("part of a run"));
  // A table of the user's own may lie there, and be written again.
  for (int time = 0; time < 2; ++time) json_of({"status", run, "--csv", run + "/mine.csv"});
}

TEST(Mistakes, TwoOutputsNeverShareAFile) {
  const Scratch folder;
  EXPECT_THAT(complaint({"swarm", "walkers", "--trace", folder / "a", "--field", folder / "./a"}),
              HasSubstr("--trace writes that file too"));
  json_of({"swarm", "walkers", "--steps=1", "--trace=/dev/null", "--field=/dev/null"});
}

TEST(Mistakes, AFlagThatCouldHaveNoEffectIsRefused) {
  const Scratch folder;
  for (const Words& arguments : {Words{"status", "run"},
                                 {"report", "run", "-o", folder / "a.csv"},
                                 {"resume", "run"},
                                 {"presets"},
                                 {"manual"}})
    EXPECT_THAT(complaint(arguments + Words{"--set", "physics.gravity=1"}), HasSubstr("--set: "));
  EXPECT_THAT(complaint({"presets", "slime", "--lexicon"}), HasSubstr("is a scene"));
  EXPECT_THAT(complaint({"swarm", "slime", "--every", "2"}), HasSubstr("add --trace"));
  EXPECT_THAT(complaint({"score", "vehicle-1", "--trace", folder / "a.csv"}), HasSubstr("fibra swarm"));
}

}  // namespace
}  // namespace fibra
