// The inspector's commands, sweep and report, as scripts call them.

#include "base/files.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {

const std::string example = "001010010101010011100110101101";

TEST(DecodeCommand, ListsEveryWordWithItsOffsetVerbAndKnockoutScore) {
  const nlohmann::json decoded = json_of({"decode", example, "--knockout", "--set", "task.duration=0.5"});
  EXPECT_EQ(decoded.at("bits"), example);
  std::string words;
  for (const auto& word : decoded.at("words")) {
    words += word.at("offset").dump() + word.at("bits").dump() + word.at("verb").get<std::string>() + ' ';
  }
  EXPECT_EQ(words, R"(0""silent 2"101"grow 7"1010101"grow 16"111"connect 21"110101101"connect )");
  const auto score = [](const std::string& bits) {
    return json_of({"score", bits, "--set", "task.duration=0.5"}).at("score");
  };
  EXPECT_EQ(decoded.at("words")[0].at("score_without"), score(example));
  EXPECT_EQ(decoded.at("words")[4].at("score_without"), score(example.substr(0, 21)));
  EXPECT_EQ(run_fibra({"decode", example}).out.find('\x1b'), std::string::npos);
}

TEST(DecodeCommand, ItsListingAssemblesAndIsASubject) {
  const Scratch scratch;
  const std::string file = scratch.write("listing", run_fibra({"decode", example, "--listing"}).out);
  EXPECT_EQ(run_fibra({"assemble", file}).out, example + "\n");
  EXPECT_EQ(json_of({"assemble", file}).at("bits"), example);
  EXPECT_EQ(json_of({"decode", file}), json_of({"decode", example}));
}

TEST(DecodeCommand, RefusesBadInputWithItsPlace) {
  const Scratch scratch;
  EXPECT_THAT(complaint({"decode", scratch.write("g.txt", "0101\n01 2")}), HasSubstr("g.txt:2:4"));
  EXPECT_THAT(complaint({"decode", example, "--flip", "30"}), HasSubstr("--flip 30"));
  EXPECT_THAT(complaint({"decode", example, "-o", scratch / "page.png"}), HasSubstr(".html"));
  EXPECT_THAT(complaint({"decode", example, "--species", "yeti"}), HasSubstr("--species must be"));
  EXPECT_THAT(complaint({"lineage", example}), HasSubstr("RUN:ID"));
  const std::string clash = scratch.write(
      "clash.toml", "\nlexicon = [{verb = 'connect', prefix = '1'}, {verb = 'grow', prefix = '101'}]");
  EXPECT_THAT(complaint({"decode", example, "--experiment", clash}),
              ::testing::ContainsRegex("clash.toml:2: .*101 could be 'connect'.* or 'grow'"));
}

TEST(SweepCommand, FeedsReportStatusLineageAndCensus) {
  const Scratch scratch;
  const nlohmann::json runs =
      json_of({"sweep", "walk", "--vary", "body.max_bars=3,6", "--replicates", "1", "--generations", "1",
               "--out", scratch / "s", "--set", "task.duration=0.1", "--set", "task.warmup=0", "--set",
               "screen.enabled=false"})
          .at("runs");
  ASSERT_EQ(runs.size(), 2);
  EXPECT_EQ(json_of({"report", scratch / "s", "-o", scratch / "all.csv"}).at("tests").size(), 1);
  json_of({"report", runs[0], "-o", scratch / "report.csv"});
  const nlohmann::json status = json_of({"status", runs[0], "--csv", scratch / "status.csv"});
  EXPECT_EQ(read_file(scratch / "status.csv"), read_file(scratch / "report.csv"));
  EXPECT_EQ(json_of({"lineage", runs[0]}).at("ancestors").back().at("id"), status.at("best").at("id"));
  EXPECT_EQ(json_of({"census", runs[0], "--flips", "2"}).at("lengths")[12].at("possible"), 233);
  EXPECT_THAT(complaint({"report", runs[0], "-o", scratch / "r.pdf"}), HasSubstr(".html"));
}

}  // namespace
}  // namespace fibra
