#include "cli/command.hpp"
#include "tests/cli/program.hpp"

namespace fibra {
namespace {

TEST(Manual, NamesEveryCommand) {
  const std::string page = run_fibra({"manual"}).out;
  for (const Command& command : commands()) EXPECT_THAT(page, HasSubstr("fibra " + command.name));
  EXPECT_THAT(page, HasSubstr(R"(\-\-trial\-seed)"));
}

TEST(Manual, BashCompletesCommandsFlagsAndPresets) {
  const Scratch folder;
  const std::string script = folder.write("completion", run_fibra({"manual", "bash"}).out);
  const auto completed = [&](const std::string& words) {
    const std::string complete =
        R"(cd "${0%/*}"; source "$0"; COMP_WORDS=(fibra $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _fibra fibra "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"; echo -n "${COMPREPLY[@]}")";
    return Process({"bash", "-c", complete, script, words}).wait().out;
  };
  EXPECT_EQ(completed("ex"), "export");
  EXPECT_EQ(completed("evolve dar"), "darwin");
  EXPECT_EQ(completed("evolve --from six"), "six-bar");
  EXPECT_EQ(completed("view dand"), "dandelion");
  EXPECT_EQ(completed("score plain-s"), "plain-slime");
  EXPECT_EQ(completed("score dand"), "");
  EXPECT_EQ(completed("export --sc"), "--scale");
  EXPECT_EQ(completed("export six-bar -o compl"), "completion");
}

TEST(Manual, HelpIsAlsoACommand) {
  EXPECT_THAT(run_fibra({"help"}).out, HasSubstr("Start a new run"));
  EXPECT_THAT(run_fibra({"help", "score"}).out, HasSubstr("--trial-seed"));
}

}  // namespace
}  // namespace fibra
