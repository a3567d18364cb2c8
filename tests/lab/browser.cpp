#include "tests/lab/browser.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "tests/support/support.hpp"

namespace fibra {

nlohmann::json probe_page(const std::string& html, const std::string& probe) {
  const Scratch scratch;
  const std::string page =
      scratch.write("page.html", fmt::format("{}<script>{}\nhand_over({}());</script>", html,
                                             read_file(source_path("tests/lab/probes.js")), probe));
  std::vector<std::string> command{"chromium",
                                   "--headless",
                                   "--disable-gpu",
                                   "--disable-quic",
                                   "--no-first-run",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--disable-sync",
                                   "--enable-logging=stderr",
                                   "--window-size=1300,1000",
                                   "--user-data-dir=" + scratch / "profile",
                                   "--dump-dom",
                                   "file://" + page};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");  // Chromium has no sandbox for root
  const Finished browser = Process(command).wait();
  EXPECT_THAT(browser.err, ::testing::Not(HasSubstr(":CONSOLE")))
      << "a script failed, or tried to load something";
  const std::string_view opening = "<output>";
  const std::size_t start = browser.out.find(opening) + opening.size();
  return nlohmann::json::parse(browser.out.substr(start, browser.out.find("</output>") - start));
}

}  // namespace fibra
