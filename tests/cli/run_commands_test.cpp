#include <csignal>
#include <thread>

#include "base/files.hpp"
#include "genome/random.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {
namespace fs = std::filesystem;

class Runs : public testing::Test {
 protected:
  // A real walk, cut down until a generation takes a few hundredths of a second.
  [[nodiscard]] Words evolve(const std::string& name) const {
    return {"evolve",
            scratch.write("small.toml",
                          "seed = 5\ntask.warmup = 0.5\ntask.duration = 1\nbody.max_bars = 9\nscreen.rounds "
                          "= 6\nsearch.children = 6"),
            "--out", scratch / name};
  }

  void await_generation(int generation) const {
    const auto stored = [&] {
      const Finished status = run_fibra({"status", run, "--json"});
      return status.exit_code == 0 && Json::parse(status.out)["generation"] >= generation;
    };
    while (!stored()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }

  Scratch scratch;
  std::string run = scratch / "run";
};

TEST_F(Runs, TheMainJobEndsWithAChampionThatRepeatsItsScore) {
  const Finished evolved = run_fibra(evolve("run") + Words{"--generations", "3"});
  EXPECT_THAT(evolved.out,
              testing::AllOf(HasSubstr("view " + run), HasSubstr("decode " + run), HasSubstr("audit ")));
  const Json status = json_of({"status", run});
  EXPECT_EQ(status["generation"], 3);
  EXPECT_GT(status["work"]["screen_bar_seconds"], status["work"]["judge_bar_seconds"]);
  for (const std::string& subject :
       {run, run + "/champions/best.json", run + ":" + status["best"]["id"].dump()}) {
    EXPECT_EQ(json_of({"score", subject})["score"], status["best"]["held_out"]) << subject;
  }
  EXPECT_EQ(json_of({"score", run, "--set", "physics.gravity=3"})["differs_because"],
            "--set changed its settings");
  EXPECT_EQ(json_of({"evolve", run + "/experiment.toml", "--out", scratch / "again", "--generations",
                     "3"})["digest"],
            status["digest"]);
}

TEST_F(Runs, KilledFiftyTimesItEndsAsIfNeverStopped) {
  static_cast<void>(json_of(evolve("run") + Words{"--generations", "0"}));
  Random random(1);
  for (int kill = 0; kill < 50; ++kill) {
    Process resumed(fibra_command({"resume", run, "--threads", std::to_string(1 + random.below(3))}));
    std::this_thread::sleep_for(std::chrono::milliseconds(random.below(250)));
    resumed.signal(SIGKILL);
    ASSERT_EQ(resumed.wait().exit_code, 128 + SIGKILL);
  }
  const std::string last = std::to_string(json_of({"status", run})["generation"].get<int>() + 1);
  EXPECT_EQ(json_of({"resume", run, "--generations", last})["digest"],
            json_of(evolve("calm") + Words{"--generations", last})["digest"]);
  EXPECT_EQ(read_file(run + "/champions/best.json"), read_file(scratch / "calm/champions/best.json"));
}

TEST_F(Runs, OutlivesItsTerminalRefusesASecondWriterAndStopsOnASignal) {
  Process running(fibra_command(evolve("run")));
  await_generation(1);
  running.signal(SIGHUP);
  await_generation(json_of({"status", run})["generation"].get<int>() + 2);
  const Finished second = run_fibra({"resume", run});
  EXPECT_EQ(second.exit_code, 2);
  EXPECT_THAT(second.err, HasSubstr("another process is writing"));
  running.signal(SIGTERM);
  const Finished stopped = running.wait();
  EXPECT_EQ(stopped.exit_code, 0);
  EXPECT_THAT(stopped.err, HasSubstr("resume " + run));
}

TEST_F(Runs, WithNoRoomToWriteItSaysSoAndLosesNothing) {
  static_cast<void>(json_of(evolve("run") + Words{"--generations", "1"}));
  const std::string limit = "--fsize=" + std::to_string(fs::file_size(run + "/run.db") + 4096);
  const Finished full =
      Process(Words{"prlimit", limit} + fibra_command({"resume", run, "--generations", "500"})).wait();
  EXPECT_EQ(full.exit_code, 3);
  EXPECT_THAT(full.err, HasSubstr("Every finished generation is safe"));
  const std::string last = std::to_string(json_of({"status", run})["generation"].get<int>() + 2);
  EXPECT_EQ(json_of({"resume", run, "--generations", last})["digest"],
            json_of(evolve("calm") + Words{"--generations", last})["digest"]);
}

TEST_F(Runs, TheDigestDoesNotDependOnTheCLibrarysChoiceOfInstructions) {
  const Finished masked = Process(Words{"env", "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX"} +
                                  fibra_command(evolve("masked") + Words{"--generations", "4", "--json"}))
                              .wait();
  EXPECT_EQ(Json::parse(masked.out)["digest"],
            json_of(evolve("run") + Words{"--generations", "4"})["digest"]);
}

TEST_F(Runs, FromARunTakesItsSurvivorsAndTheirBodySettings) {
  const Json first = json_of(evolve("run") + Words{"--generations", "3"});
  const Json second = json_of({"evolve", "--from", run, "--out", scratch / "next", "--generations", "0"});
  EXPECT_GE(second["best"]["score"], 0.9 * first["best"]["score"].get<double>());
  static_cast<void>(json_of({"evolve", "light", "--from", run, "--out", scratch / "light", "--generations",
                             "0", "--set", "screen.rounds=1", "--set", "task.duration=1"}));
  EXPECT_THAT(read_file(scratch / "light/experiment.toml"),
              testing::AllOf(HasSubstr("max_bars = 9"), HasSubstr("name = \"light\"")));
}

TEST_F(Runs, BadInputExitsTwoNamesItsCauseAndMakesNothing) {
  const Words out{"evolve", "--out", run};
  const std::vector<std::pair<Words, std::string>> cases{
      {out + Words{"--seed", "-1"}, "--seed must be a whole number"},
      {out + Words{"--threads", "0"}, "--threads must be a whole number"},
      {out + Words{"--for", "30"}, "--for must be a time"},
      {out + Words{"--for", "nan"}, "--for must be a time"},
      {out + Words{"--generation", "3"}, "--generation"},
      {out + Words{"--set", "body.spam=1"}, "did you mean 'body.span'"},
      {out + Words{"wlak"}, "did you mean 'walk'"},
      {out + Words{"--from", "10201"}, "found '2' at position 3"},
      {{"evlove"}, "did you mean 'evolve'"},
      {{"score", scratch.write("c.json", "{\"kind\": 3}")}, "c.json: damaged, or not a champion"},
      {{"score", "six-bar", "--trace", run + "/t.csv"}, "cannot write in"},
      {{"grow", scratch.write("g.txt", "\n")}, "the file is empty"},
      {{"status", run}, "not a run folder"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Finished finished = run_fibra(arguments);
    EXPECT_EQ(finished.exit_code, 2) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_EQ(finished.out, "");
    EXPECT_FALSE(fs::exists(run));
  }
}

TEST_F(Runs, ATraceHasEveryTickAndTheScoresTermsRecombine) {
  const Json score = json_of({"score", "walker", "--trials", "1", "--trace", scratch / "t.csv"});
  EXPECT_NEAR(score["distance"].get<double>() / score["duration"].get<double>(), score["score"], 1e-6);
  const std::string csv = read_file(scratch / "t.csv");
  EXPECT_THAT(csv, testing::StartsWith("time,x0,y0,z0,x1"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 12 * 60 + 1);
}

TEST(Grow, ListsACablesFiguresAsAWorkedExampleHasThem) {
  const Json cable = json_of({"grow", "six-bar"})["cables"][0];
  EXPECT_NEAR(cable["rest_length"], 0.8 * 0.612372, 1e-5);
  EXPECT_NEAR(cable["tension"], 400 * 0.2 * 0.612372, 0.02);
  EXPECT_TRUE(cable["word"].is_null());
}

TEST(Audit, ExitsOneForACreatureThatGoesNowhere) {
  EXPECT_EQ(run_fibra({"audit", "three-bar", "--set", "task.duration=1"}).exit_code, 1);
}

// These files were written by format 1, and must open in every later release.
TEST_F(Runs, FormatOneStillOpensDecodesAndScoresTheSame) {
  fs::copy(source_path("tests/fixtures/run-v1"), run, fs::copy_options::recursive);
  const Json status = json_of({"status", run});
  EXPECT_EQ(status["digest"], "e8cf5732bd086523");
  const Json score = json_of({"score", run + "/champions/best.json"});
  EXPECT_EQ(score["stored_score"], status["best"]["held_out"]);
  if (run_fibra({"--version"}).out.find(status["physics"]) != std::string::npos) {
    EXPECT_EQ(score["score"], score["stored_score"]);
  }
  EXPECT_EQ(json_of({"resume", run, "--generations", "3"})["generation"], 3);
}

}  // namespace
}  // namespace fibra
