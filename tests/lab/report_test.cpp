#include "lab/report/report.hpp"

#include <nlohmann/json.hpp>

#include "base/statistics.hpp"
#include "lab/audit/audit.hpp"
#include "lab/report/curves.hpp"
#include "lab/sweep/sweep.hpp"
#include "tests/evolution/toy.hpp"
#include "tests/lab/browser.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

using ::testing::ElementsAre;
using Texts = std::vector<std::string>;

Study swept(const std::string& folder, const std::string& varied, std::size_t replicates) {
  run_sweep({Grid(toy_document(), Texts{varied}), replicates, 1, folder, {.generation = 5}});
  return load_study(Texts{folder});
}

// Its held-out score is its generation times `pace`, and each generation takes `cost` seconds.
StudiedRun steady_run(std::uint64_t seed, int generations, double pace, double cost) {
  StudiedRun run{.seed = seed};
  for (int generation = 0; generation <= generations; ++generation) {
    run.history.push_back({.generation = generation,
                           .cpu_seconds = cost * (generation + 1),
                           .best = {.id = 1, .held_out = pace * generation}});
  }
  return run;
}

TEST(Report, TheTableHasARowForEachGenerationOfEachRun) {
  const Scratch scratch;
  const Study study = swept(scratch / "s", "selection.method=elites,random", 2);
  const std::string csv = to_csv(study);
  EXPECT_TRUE(csv.starts_with("run,seed,selection.method,generation,evaluations,failures,cpu_seconds,"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 4 * 6);
  const GenerationRow last = RunReader(scratch / "s/2-random-r2").status().latest.value();
  const std::string row = csv.substr(csv.rfind('\n', csv.size() - 2) + 1);
  EXPECT_TRUE(row.starts_with(fmt::format("{},4,random,5,{},", scratch / "s/2-random-r2", last.evaluations)))
      << row;
  EXPECT_THAT(row, HasSubstr(fmt::format(",{},{},{},", last.best.id, last.best.score, last.best.held_out)));
  EXPECT_EQ(to_csv(load_study(Texts{scratch / "s", scratch / "s/1-elites-r1/"})), csv) << "a run counts once";
}

TEST(Report, TextInTheTableStaysText) {
  const Scratch scratch;
  const std::string csv = to_csv(swept(scratch / "s", R"(toy.label='=1+1','a,"b"','-2')", 1));
  EXPECT_THAT(csv, HasSubstr(",1,'=1+1,0,"));
  EXPECT_THAT(csv, HasSubstr(R"(,2,"a,""b""",0,)"));
  EXPECT_THAT(csv, HasSubstr(",3,-2,0,"));
}

TEST(Report, RefusesWhatHoldsNoRun) {
  const Scratch scratch;
  EXPECT_THAT(refusal([&] { static_cast<void>(load_study(Texts{scratch.path()})); }),
              HasSubstr("no run is in this folder"));
  EXPECT_THAT(refusal([&] { static_cast<void>(load_study(Texts{scratch / "gone"})); }),
              HasSubstr("No such file"));
}

TEST(Report, ACurveRestsOnEveryRunAtEveryPoint) {
  const Study study{{steady_run(1, 10, 1, 1), steady_run(2, 20, 2, 2), steady_run(3, 30, 6, 3)}};
  const Group group = compare_runs(study).groups.at(0);
  const std::vector<BandPoint> by_generation = median_curve(study, group, efforts[0], outcomes[0]);
  ASSERT_EQ(by_generation.size(), 11);
  for (const auto& [generation, band] : by_generation) EXPECT_EQ(band.median, 2 * generation);
  // After 11 s the runs have stored generations 10, 4 and 2, and so hold 10, 8 and 12.
  const std::vector<BandPoint> by_time = median_curve(study, group, efforts[2], outcomes[0]);
  EXPECT_EQ(by_time.front().effort, 3);
  EXPECT_EQ(by_time.back().effort, 11);
  EXPECT_EQ(by_time.back().band.median, 10);
}

TEST(Report, ThinningKeepsTheEndsAndEveryRecord) {
  StudiedRun run = steady_run(1, 10'000, 1, 1);
  for (GenerationRow& row : run.history) row.best.id = row.generation < 4321 ? 1 : 2;
  const std::vector<GenerationRow> rows = thinned(run.history, 100);
  EXPECT_LE(rows.size(), 103);
  for (const int kept : {0, 4321, 10'000})
    EXPECT_EQ(std::ranges::count(rows, kept, &GenerationRow::generation), 1);
}

TEST(Report, CautionsAgainstAnUnfairComparison) {
  Study study;
  for (std::uint64_t seed = 0; seed < 4; ++seed) study.runs.push_back(steady_run(seed, 100, 1, 1 + seed));
  EXPECT_THAT(compare_runs(study).cautions, ElementsAre());
  study.runs.push_back(steady_run(3, 10, 1, 1));
  study.runs.push_back({.folder = "young"});
  EXPECT_THAT(compare_runs(study).cautions,
              ElementsAre(HasSubstr("young has no generation"), HasSubstr("neither equal"),
                          HasSubstr("share a seed")));
}

TEST(ReportPage, ComparesGroupsOnOneValueARunAndKeepsTheirNamesAsText) {
  const Scratch scratch;
  const std::string hostile = "</script><script>throw 1</script><!--&amp;";
  const Study study = swept(scratch / "s", "toy.label=plain,'" + hostile + "'", 4);
  const Comparison comparison = compare_runs(study);
  std::vector<double> finals;
  for (int replicate = 1; replicate <= 4; ++replicate) {
    finals.push_back(RunReader(scratch / fmt::format("s/1-plain-r{}", replicate)).records().back().held_out);
  }
  ASSERT_EQ(comparison.tests.size(), 1);
  EXPECT_EQ(comparison.groups[0].values, finals);
  EXPECT_EQ(comparison.groups[0].held_out.median, median(finals));

  const nlohmann::json page = probe_page(report_page(study, comparison), "probe_report");
  EXPECT_THAT(page.at("text").get<std::string>(),
              HasSubstr(fmt::format("plain{}{}", hostile, comparison.tests[0].rank_sum.u)));
  EXPECT_EQ(page.at("charts").size(), 8);
  for (const auto& chart : page.at("charts")) EXPECT_EQ(chart.at("valid"), true);
  const nlohmann::json& held_out = page.at("charts").at("held-out-score.svg");
  EXPECT_EQ(held_out.at("bands"), 2);
  EXPECT_THAT(held_out.at("text").get<std::string>(),
              ::testing::AllOf(HasSubstr("evaluations"), HasSubstr(hostile)));
  EXPECT_EQ(page.at("charts").at("final-held-out-score.svg").at("runs"), 8);
}

TEST(ReportPage, ShowsARunsCurvesArchiveAuditAndRecordHolders) {
  const Scratch scratch;
  const std::string run = scratch / "<b>&lt;run";
  create_run(run,
             load_experiment("walk", Texts{"seed=1", "task.warmup=0", "task.duration=0.2",
                                           "screen.enabled=false", "search.children=6", "body.max_bars=12"}));
  continue_run(run, {.generation = 3}, never_stop);
  const Audit audit = audit_run(run).value();
  const Study study = load_study(Texts{run});

  const nlohmann::json page = probe_page(report_page(study, compare_runs(study)), "probe_report");
  EXPECT_EQ(page.at("title"), run);
  EXPECT_EQ(page.at("charts").at("score.svg").at("curves"), 3);
  EXPECT_EQ(page.at("charts").at("genome-length.svg").at("curves"), 1);
  EXPECT_EQ(page.at("charts").at("archive.svg").at("cells"), RunReader(run).status().survivors.size());
  for (const AuditCheck& check : audit.checks)
    EXPECT_THAT(page.at("text").get<std::string>(), HasSubstr(check.finding));
  EXPECT_EQ(page.at("red_pixels").size(), RunReader(run).records().size());
  for (const auto& pixels : page.at("red_pixels")) EXPECT_GT(pixels, 300);
}

}  // namespace
}  // namespace fibra
