#include "evolution/run.hpp"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <set>

#include "base/files.hpp"
#include "evolution/schema.hpp"
#include "evolution/search_settings.hpp"
#include "evolution/writer_lock.hpp"
#include "genome/variation.hpp"
#include "physics/judge.hpp"
#include "tests/evolution/toy.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {
namespace fs = std::filesystem;

RunStatus evolve_to(const fs::path& run, int generation, int threads = 2) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] { continue_run(run, {.generation = generation}, never_stop); });
  return RunReader(run).status();
}

class ToyRun : public testing::Test {
 protected:
  RunStatus start(int generation, const std::vector<std::string>& overrides = {},
                  const std::vector<Bits>& founders = {}) {
    create_run(run, toy_experiment(overrides), founders);
    return evolve_to(run, generation);
  }

  Scratch scratch;
  fs::path run = scratch.path() / "run";
};

TEST_F(ToyRun, EachSelectionResumesAsIfNeverStoppedOnAnyThreads) {
  std::set<std::uint64_t> digests;
  for (const std::string method : {"elites", "tournament", "age", "random"}) {
    for (const char* name : {"whole", "halves"})
      create_run(scratch / (method + name), toy_experiment({"selection.method=" + method}));
    const RunStatus whole = evolve_to(scratch / (method + "whole"), 12, 1);
    evolve_to(scratch / (method + "halves"), 6, 16);
    const RunStatus halves = evolve_to(scratch / (method + "halves"), 12, 2);
    EXPECT_EQ(halves.latest->digest, whole.latest->digest) << method;
    EXPECT_EQ(halves.survivors, whole.survivors) << method;
    EXPECT_EQ(RunReader(scratch / (method + "halves")).history().size(), 13);
    digests.insert(whole.latest->digest);
  }
  EXPECT_EQ(digests.size(), 4);
}

TEST_F(ToyRun, ImprovesAndItsRecordNeverFalls) {
  start(60);
  const std::vector<GenerationRow> history = RunReader(run).history();
  EXPECT_TRUE(std::ranges::is_sorted(history, {}, [](const GenerationRow& row) { return row.best.score; }));
  EXPECT_GT(history.back().best.held_out, 2 * history.front().best.held_out);
}

TEST_F(ToyRun, ScoresThatAreNotFiniteAreCountedAndKeptOut) {
  const RunStatus status = start(0, {"search.children=3"},
                                 {Bits::parse(spoil_word), Bits::parse("11 00" + spoil_word), toy_sum({1})});
  EXPECT_EQ(status.latest->failures, 2);
  ASSERT_EQ(status.survivors.size(), 1);
  EXPECT_NEAR(status.latest->median_score, 1, 0.1);
}

TEST_F(ToyRun, APeakIsReturnedWhereverItIsPlanted) {
  const Bits peak = toy_sum({10, 10, 10, 10});
  for (const int place : {0, 19}) {
    std::vector<Bits> founders(20, toy_sum({1}));
    founders[place] = peak;
    run = scratch / std::to_string(place);
    const Id best = start(5, {"toy.luck=0", "variation.max_bits=16"}, founders).latest->best.id;
    EXPECT_EQ(RunReader(run).individual(best).genome, peak);
  }
}

TEST_F(ToyRun, OnlyADependableCreatureTakesTheRecordOrSurvivesAboveIt) {
  start(12, {"toy.luck=0", "toy.most_dependable=100", "variation.crossover=0"},
        {toy_sum(std::vector(10, 8.0))});
  const GenerationRow last = RunReader(run).status().latest.value();
  EXPECT_LE(last.top_score, 100);
  EXPECT_THAT(last.best.score, testing::AllOf(testing::Gt(85), testing::Le(100)));

  run = scratch / "with no limit";
  EXPECT_GT(start(12, {"toy.luck=0", "variation.crossover=0"}, {toy_sum(std::vector(10, 8.0))})
                .latest.value()
                .best.score,
            120);
}

TEST_F(ToyRun, RejudgingBringsLuckyScoresBackToTheTruth) {
  const auto flattery = [&](const std::string& rejudged) {
    run = scratch / rejudged;
    double scores = 0;
    const RunStatus status =
        start(120, {"toy.luck=0.8", "search.trials=1", "search.children=2", "search.rejudged=" + rejudged});
    double sums = 0;
    for (const Individual& survivor : status.survivors) {
      scores += survivor.score;
      sums += survivor.coordinates[1];
    }
    return scores / sums - 1;
  };
  EXPECT_LT(flattery("12"), flattery("0") / 2);
}

TEST_F(ToyRun, KeepsEveryAncestorAndNoDeadEnd) {
  const RunStatus status = start(50);
  const RunReader reader(run);
  std::set<Id> needed;
  const auto add_line = [&](Id id) {
    const std::vector<Individual> line = reader.ancestry(id);
    EXPECT_EQ(line.front().parent, nobody);
    EXPECT_EQ(line.front().generation % SearchSettings().era, 0);
    for (const Individual& ancestor : line) needed.insert(ancestor.id);
  };
  for (const Individual& survivor : status.survivors) add_line(survivor.id);
  for (const Record& record : reader.records()) add_line(record.id);
  EXPECT_EQ(open_store(run, Database::Access::Read)->get("individuals").size(), needed.size());
}

TEST_F(ToyRun, RefusesASecondWriterButWelcomesReaders) {
  start(1);
  const WriterLock first(run);
  EXPECT_THAT(refusal([&] { evolve_to(run, 2); }), HasSubstr("another process is writing"));
  EXPECT_TRUE(RunReader(run).running());
  EXPECT_EQ(RunReader(run).status().latest->generation, 1);
}

TEST_F(ToyRun, NeverOverwritesButTakesAnEmptyFolder) {
  fs::create_directory(run);
  start(0);
  EXPECT_THAT(refusal([&] { start(0); }), HasSubstr("never overwrites"));
}

TEST_F(ToyRun, AFolderOfRunsIsRefusedWithTheNameOfOne) {
  start(0);
  EXPECT_THAT(refusal([&] { RunReader{scratch.path()}; }), HasSubstr("such as " + run.string()));
}

TEST_F(ToyRun, CanBeMovedAndMendsItsChampions) {
  start(5);
  const std::string best = read_file(run / "champions/best.json");
  fs::rename(run, scratch / "moved");
  fs::remove_all(scratch / "moved/champions");
  evolve_to(scratch / "moved", 5);
  EXPECT_EQ(read_file(scratch / "moved/champions/best.json"), best);
}

TEST_F(ToyRun, UnderOtherPhysicsSaysSoAndJudgesItsSurvivorsAgain) {
  const RunStatus before = start(5);
  open_store(run, Database::Access::Write)->put("facts", {"physics", "physics 0"});
  std::string said;
  continue_run(run, {.generation = 6}, never_stop,
               {.notice = [&](const std::string& text) { said += text; }});
  EXPECT_THAT(said, HasSubstr("judged under physics 0"));
  const RunStatus after = RunReader(run).status();
  ASSERT_EQ(after.survivors.size(), before.survivors.size());
  for (const Individual& survivor : after.survivors)
    EXPECT_EQ(std::pair(survivor.judged, survivor.trials), std::pair(6, 3));
  EXPECT_EQ(RunReader(run).physics(), physics_build());
}

TEST_F(ToyRun, ADamagedStoreIsNamedAsSuchAndNeverMisread) {
  const RunStatus whole = start(8);
  const std::string bytes = read_file(run / "run.db");
  const auto champions = [&] {
    const RunReader reader(run);
    std::string json;
    for (const Record& record : reader.records())
      json += champion_to_json(reader.champion(record.id).value());
    return json;
  };
  const std::string crowned = champions();
  Random random(1);
  int refused = 0;
  for (int i = 0; i < 150; ++i) {
    std::string damaged = bytes;
    std::size_t at = random.below(bytes.size());
    while (bytes[at] == 0) at = random.below(bytes.size());  // most of a small store is padding
    damaged[at] = static_cast<char>(damaged[at] ^ (1 << random.below(8)));
    scratch.write("run/run.db", i < 3 ? bytes.substr(0, i * 5000) : damaged);
    try {
      const RunStatus read = RunReader(run).status();
      ASSERT_EQ(read.survivors, whole.survivors) << at;
      ASSERT_EQ(read.latest->digest, whole.latest->digest) << at;
      ASSERT_EQ(champions(), crowned) << at;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("damaged")) << at;
      ++refused;
    }
  }
  EXPECT_GT(refused, 20);
}

TEST_F(ToyRun, ANewerStoreIsRefused) {
  start(0);
  open_store(run, Database::Access::Write)->execute("PRAGMA user_version = 99");
  EXPECT_THAT(refusal([&] { RunReader{run}; }), HasSubstr("format 99"));
}

TEST(Database, AReaderMigratesACopyAndAWriterTheFile) {
  const Scratch scratch;
  const std::array steps{"CREATE TABLE old (n INTEGER, checksum INTEGER)", "ALTER TABLE old RENAME TO new"};
  Database(scratch / "db", Database::Access::Create, std::span(steps).first(1)).put("old", {std::int64_t{7}});
  const std::string before = read_file(scratch / "db");
  EXPECT_EQ(
      std::get<std::int64_t>(Database(scratch / "db", Database::Access::Read, steps).get("new").at(0).at(0)),
      7);
  EXPECT_EQ(read_file(scratch / "db"), before);
  EXPECT_EQ(Database(scratch / "db", Database::Access::Write, steps).get("new").size(), 1);
  EXPECT_THAT(refusal([&] { Database(scratch / "db", Database::Access::Read, std::span(steps).first(1)); }),
              HasSubstr("format 2"));
}

}  // namespace
}  // namespace fibra
