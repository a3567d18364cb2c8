#include "base/settings.hpp"

#include "base/files.hpp"
#include "base/statistics.hpp"
#include "base/text.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

struct Kite {
  float span = 0.05F;
  int tails = 2;
  bool flying = false;
  std::string colour = "red";

  void describe(Keys& keys) {
    keys.number("kite.span", span, {0, 10}, "m", "Tip to tip");
    keys.integer("kite.tails", tails, {0, 5}, "", "How many");
    keys.flag("kite.flying", flying, "Aloft");
    keys.choice("kite.colour", colour, {"red", "blue"}, "Its colour");
  }
};

std::string refusal_of(const std::string& key, const Value& value) {
  return refusal([&] { static_cast<void>(read_settings<Kite>({{key, value}})); });
}

TEST(Settings, TakeNumbersAndWordsAsPeopleTypeThem) {
  const auto kite = read_settings<Kite>({{"kite.span", std::int64_t{3}},
                                         {"kite.tails", 4.0},
                                         {"kite.flying", "True"},
                                         {"kite.colour", "BLUE"}});
  EXPECT_EQ(kite.span, 3);
  EXPECT_EQ(kite.tails, 4);
  EXPECT_TRUE(kite.flying);
  EXPECT_EQ(kite.colour, "blue");
}

TEST(Settings, RefusalsNameTheKeyTheRangeAndTheValue) {
  EXPECT_EQ(refusal_of("kite.span", 11.0), "kite.span must be a number from 0 to 10, not 11.0");
  EXPECT_EQ(refusal_of("kite.tails", 1.5), "kite.tails must be a whole number from 0 to 5, not 1.5");
  EXPECT_EQ(refusal_of("kite.colour", "green"), "kite.colour must be red or blue, not \"green\"");
  EXPECT_THAT(refusal_of("kite.span", std::nan("")), HasSubstr("not nan"));
  EXPECT_THAT(refusal_of("kite.flying", std::int64_t{1}), HasSubstr("true or false"));
}

TEST(Settings, FloatsPrintAsTheyWereWritten) { EXPECT_EQ(to_text(widen(0.05F)), "0.05"); }

TEST(Text, NearestFindsAKeyUnderTheWrongHeading) {
  const std::vector<std::string> keys{"body.span", "body.radius", "physics.gravity"};
  EXPECT_EQ(nearest("body.gravity", keys), "physics.gravity");
  EXPECT_EQ(nearest("body.spam", keys), "body.span");
}

TEST(Text, AShellWordComesBackFromTheShellUnchanged) {
  const std::string hostile = "it's $(a) `b`; \"c\" *";
  EXPECT_EQ(Process({"sh", "-c", "printf %s " + shell_word(hostile)}).wait().out, hostile);
}

TEST(Files, RefuseAFolderAndAFilePastTheLimit) {
  const Scratch scratch;
  EXPECT_THAT(refusal([&] { static_cast<void>(read_file(scratch.path())); }), HasSubstr("Is a directory"));
  const std::string large = scratch.write("large", "");
  std::filesystem::resize_file(large, max_input_bytes + 1);
  EXPECT_THAT(refusal([&] { static_cast<void>(read_file(large)); }), HasSubstr("64 MiB"));
}

TEST(Files, TextHasOneKindOfLineEnd) {
  const Scratch scratch;
  EXPECT_EQ(read_text(scratch.write("a", "\xEF\xBB\xBFone\r\n\r\ntwo\rthree\n\r")), "one\n\ntwo\nthree\n\n");
}

TEST(Files, TheLongestNameIsWrittenAndALongerOneRefused) {
  const Scratch scratch;
  EXPECT_EQ(read_file(scratch.write(std::string(255, 'a'), "x")), "x");
  EXPECT_THAT(refusal([&] { check_writable(scratch / std::string(256, 'a')); }), HasSubstr("too long"));
}

TEST(Files, AFolderThatTakesNoNewFileIsRefusedAndTheCheckLeavesNothing) {
  EXPECT_THAT(refusal([] { check_writable("/proc/a.html"); }), HasSubstr("cannot write in /proc"));
  const Scratch scratch;
  check_writable(scratch / "a.html");
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Text, AnExcerptEndsOnAWholeLetter) {
  EXPECT_EQ(excerpt(std::string(79, 'a') + "éé"), std::string(79, 'a') + "...");
  EXPECT_EQ(excerpt(std::string(78, 'a') + "éé"), std::string(78, 'a') + "é...");
}

TEST(Statistics, TheMeanDoesNotDependOnTheOrder) {
  EXPECT_EQ(mean(std::vector{1e16, 1.0, -1e16, 3.0}), mean(std::vector{3.0, -1e16, 1e16, 1.0}));
  EXPECT_DOUBLE_EQ(standard_error(std::vector{1.0, 3.0}), 1);
  EXPECT_DOUBLE_EQ(median({4, 1, 2, 9}), 3);
}

}  // namespace
}  // namespace fibra
