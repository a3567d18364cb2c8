#include <chrono>
#include <csignal>
#include <thread>

#include "base/files.hpp"
#include "evolution/cluster/post.hpp"
#include "evolution/run_reader.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {

class Ranks : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!built_with_mpi) GTEST_SKIP() << "this build has no MPI";
    const Finished found = Process({"env", "mpirun", "--version"}).wait();
    if (found.out.find("Open MPI") == std::string::npos) GTEST_SKIP() << "needs Open MPI's mpirun";
  }

  // Each rank leaves its process id in the folder, then becomes the program.
  [[nodiscard]] Words launch(int ranks, const Words& arguments) const {
    return Words{"mpirun",
                 "--allow-run-as-root",
                 "--oversubscribe",
                 "--bind-to",
                 "none",
                 "-n",
                 std::to_string(ranks),
                 "sh",
                 "-c",
                 R"(echo $$ > "$0$OMPI_COMM_WORLD_RANK"; exec "$@")",
                 folder / "pid"} +
           fibra_command(arguments + Words{"--json"});
  }

  [[nodiscard]] Words evolve(const std::string& run) const {
    return {"evolve",
            "--out",
            folder / run,
            "--seed=5",
            fmt::format("--set=task.duration={}", duration),
            "--set=task.warmup=0",
            "--set=body.max_bars=9",
            "--set=search.children=5",
            "--set=variation.crossover=0.5"};
  }

  static nlohmann::json status(const Finished& finished) {
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return nlohmann::json::parse(finished.out);  // which fails if more than one rank printed
  }

  void expect_as_alone(const nlohmann::json& spread) const {
    const nlohmann::json alone =
        status(run_fibra(evolve("alone") + Words{"--json", "--generations", spread["generation"].dump()}));
    for (const char* key : {"digest", "best", "survivors", "work"}) EXPECT_EQ(spread[key], alone[key]) << key;
  }

  void signal_once_under_way(int rank, int signal) const {
    for (int tries = 0;
         tries < 3000 && !(is_run(folder / "run") && RunReader(folder / "run").status().latest); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    ASSERT_EQ(kill(std::stoi(read_text(folder / fmt::format("pid{}", rank))), signal), 0);
  }

  Scratch folder;
  double duration = 0.5;  // s
};

TEST_F(Ranks, GiveTheSameRunAsOneProcess) {
  expect_as_alone(status(Process(launch(3, evolve("run") + Words{"--generations=3", "--threads=2"})).wait()));
}

TEST_F(Ranks, ShareTheOrdealsOfARecord) {
  duration = 5;
  const nlohmann::json spread =
      status(Process(launch(2, evolve("run") + Words{"--generations=2", "--threads=1"})).wait());
  EXPECT_GT(spread["best"]["generation"], 0);
  expect_as_alone(spread);
}

TEST_F(Ranks, ARunThatLostOneResumesOnAnotherNumber) {
  Process doomed(launch(3, evolve("run") + Words{"--threads=1"}));
  signal_once_under_way(2, SIGKILL);
  EXPECT_NE(doomed.wait().exit_code, 0);
  const int next = RunReader(folder / "run").status().latest.value().generation + 2;
  expect_as_alone(
      status(Process(launch(2, {"resume", folder / "run", "--generations", std::to_string(next)})).wait()));
}

TEST_F(Ranks, AllStopCleanlyWhenOneIsAskedTo) {
  Process running(launch(2, evolve("run") + Words{"--threads=1"}));
  signal_once_under_way(1, SIGTERM);
  expect_as_alone(status(running.wait()));
}

TEST_F(Ranks, RefuseBadInputOnce) {
  const Finished finished = Process(launch(2, evolve("run") + Words{"--set=physics.gravty=1"})).wait();
  EXPECT_EQ(finished.exit_code, 2);
  ASSERT_THAT(finished.err, HasSubstr("physics.gravity"));
  EXPECT_EQ(finished.err.find("physics.gravity"), finished.err.rfind("physics.gravity"));
  EXPECT_FALSE(std::filesystem::exists(folder / "run"));
}

}  // namespace
}  // namespace fibra
