#include "lab/sweep/sweep.hpp"

#include <set>

#include "base/files.hpp"
#include "evolution/writer_lock.hpp"
#include "lab/audit/audit.hpp"
#include "tests/evolution/toy.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;

Sweep small_sweep(const std::string& folder, const Texts& varied = {"selection.method=elites,age"}) {
  return {Grid(toy_document(), varied), 2, 7, folder, {.generation = 3}};
}

GenerationRow last_row(const fs::path& run) { return RunReader(run).status().latest.value(); }

std::map<std::string, std::uint64_t> digests(const SweepResult& result) {
  std::map<std::string, std::uint64_t> by_name;
  for (const fs::path& run : result.runs) by_name[run.filename()] = last_row(run).digest;
  return by_name;
}

TEST(Sweep, RunsEveryCellForEveryReplicateOnItsOwnSeed) {
  const Scratch scratch;
  const SweepResult result =
      run_sweep(small_sweep(scratch / "s", {"selection.method=elites,age", "search.trials = 1, 2,3"}));
  ASSERT_EQ(result.runs.size(), 12);
  EXPECT_EQ(result.finished, 12);
  EXPECT_EQ(result.runs[10].filename(), "5-age-2-r2");
  std::multiset<std::string> cells;
  for (std::size_t i = 0; i < result.runs.size(); ++i) {
    const Experiment experiment = RunReader(result.runs[i]).experiment();
    cells.insert(to_text(experiment.recipe.settings.at("selection.method")) +
                 to_text(experiment.recipe.settings.at("search.trials")));
    EXPECT_EQ(experiment.seed, 7 + i);
    EXPECT_EQ(last_row(result.runs[i]).generation, 3);
    EXPECT_TRUE(stored_audit(RunReader(result.runs[i]), last_row(result.runs[i]).best.id));
  }
  for (const std::string& cell : cells) EXPECT_EQ(cells.count(cell), 2) << cell;
}

TEST(Sweep, ShardsNumberedFromZeroOrOneTogetherMakeTheWholeSweep) {
  const Scratch scratch;
  const auto whole = digests(run_sweep(small_sweep(scratch / "whole")));
  for (const Texts& shards : {Texts{"0/3", "1/3", "2/3"}, Texts{"3/3", "2/3", "1/3"}}) {
    Sweep sweep = small_sweep(scratch / shards[0].substr(0, 1));
    std::map<std::string, std::uint64_t> joined;
    for (const std::string& shard : shards) {
      sweep.shard = parse_shard(shard);
      for (const auto& run : digests(run_sweep(sweep))) EXPECT_TRUE(joined.insert(run).second);
    }
    EXPECT_EQ(joined, whole);
  }
}

TEST(Sweep, StoppedAndThenExtendedItEndsAsIfAskedForAtOnce) {
  const Scratch scratch;
  Sweep sweep = small_sweep(scratch / "s");
  sweep.budget.generation = 1;
  sweep.replicates = 1;
  StopFlag stop;
  EXPECT_EQ(run_sweep(sweep, {.stop = stop}, [&](const std::string&) { stop.raise(); }).finished, 1);
  EXPECT_EQ(digests(run_sweep(small_sweep(scratch / "s"))),
            digests(run_sweep(small_sweep(scratch / "fresh"))));
}

TEST(Sweep, ASpentCpuBudgetIsNotSpentAgain) {
  const Scratch scratch;
  Sweep sweep = small_sweep(scratch / "s", {});
  sweep.budget = {.cpu_seconds = 0.05};
  const SweepResult result = run_sweep(sweep);
  const std::string store = read_file(result.runs[0] / "run.db");
  EXPECT_EQ(run_sweep(sweep).finished, 2);
  EXPECT_TRUE(read_file(result.runs[0] / "run.db") == store);
}

TEST(Sweep, LeavesARunThatAnotherWriterHolds) {
  const Scratch scratch;
  Sweep sweep = small_sweep(scratch / "s");
  const fs::path held = run_sweep(sweep).runs[0];
  const WriterLock lock(held);
  sweep.budget.generation = 4;
  EXPECT_EQ(run_sweep(sweep).finished, 3);
  EXPECT_EQ(last_row(held).generation, 3);
}

TEST(Sweep, RefusesAFolderThatHoldsSomethingElse) {
  const Scratch scratch;
  run_sweep(small_sweep(scratch / "s"));
  const auto refused = [](const Sweep& sweep) { return refusal([&] { run_sweep(sweep); }); };
  EXPECT_THAT(refused(small_sweep(scratch.path())), HasSubstr("holds other files"));
  EXPECT_THAT(refused(small_sweep(scratch / "s", {"search.trials=1,2"})),
              HasSubstr("--vary selection.method=elites,age"));
  Sweep other = small_sweep(scratch / "s");
  other.seed = 8;
  EXPECT_THAT(refused(other), HasSubstr("--seed 7"));
  Document document = toy_document();
  apply_overrides(document, Texts{"search.children=2"});
  other = small_sweep(scratch / "s");
  other.grid = Grid(document, Texts{"selection.method=elites,age"});
  EXPECT_THAT(refused(other), HasSubstr("search.children = "));
  scratch.write("s/sweep.json", R"({"format": 2})");
  EXPECT_THAT(refused(other), HasSubstr("newer"));
  scratch.write("s/sweep.json", R"({"format": 1)");
  EXPECT_THAT(refused(other), HasSubstr("damaged"));
}

TEST(Sweep, BadRequestsNameTheirCauseAndMakeNothing) {
  const Scratch scratch;
  const auto refused = [&](const Texts& varied) {
    return refusal([&] { run_sweep(small_sweep(scratch / "s", varied)); });
  };
  EXPECT_THAT(refused({"search.trials"}), HasSubstr("KEY=A,B"));
  EXPECT_THAT(refused({"search.trials=1,,2"}), HasSubstr("a value is missing"));
  EXPECT_THAT(refused({"search.trails=1,2"}), HasSubstr("did you mean 'search.trials'"));
  EXPECT_THAT(refused({"search.trials=1,0"}), HasSubstr("--vary: search.trials must be"));
  EXPECT_THAT(refused({"search.trials=1,1.0"}), HasSubstr("the same experiment"));
  EXPECT_THAT(refused({"search.trials=1", "search.trials=2"}), HasSubstr("twice"));
  Sweep endless = small_sweep(scratch / "s");
  endless.budget = {};
  EXPECT_THAT(refusal([&] { run_sweep(endless); }), HasSubstr("--cpu-time"));
  for (const char* shard : {"3", "4/3", "0/0", "-1/2", "1/2x"}) {
    EXPECT_THAT(refusal([&] { static_cast<void>(parse_shard(shard)); }), HasSubstr("write I/N"));
  }
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

}  // namespace
}  // namespace fibra
