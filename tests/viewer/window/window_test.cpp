// Drives the real window with keys and mouse, on an X server of the test's own.
#include <algorithm>
#include <csignal>
#include <thread>

#include "base/text.hpp"
#include "evolution/run_reader.hpp"
#include "tests/viewer/support.hpp"
#include "viewer/window/gallery.hpp"

namespace fibra::viewer {
namespace {

namespace fs = std::filesystem;
using ::testing::ContainsRegex;

constexpr int width = 800;
constexpr int height = 500;
constexpr int panel_left = width - 294;

void await(const std::string& what, const std::function<bool()>& happened) {
  for (int tries = 0; !happened(); ++tries) {
    if (tries == 1500) throw std::runtime_error("waited in vain for " + what);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
  }
}

class Window : public ::testing::Test {
 protected:
  Window()
      : number_(scratch_.write("display", "")),
        server_({"sh", "-c",
                 fmt::format("exec Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 {}x{}x24 3>{}", width,
                             height, shell_word(number_))}) {
    await("the X server", [&] { return read_file(number_).ends_with('\n'); });
    display_ = fmt::format("DISPLAY=:{}", std::stoi(read_file(number_)));
  }

  ~Window() override {
    program_.reset();
    server_.signal(SIGTERM);
    server_.wait();
  }

  [[nodiscard]] std::vector<std::string> on_display(std::vector<std::string> command) const {
    command.insert(command.begin(), {"env", "-C", scratch_.path(), display_});
    return command;
  }

  Finished xdotool(const std::string& script) const {
    std::istringstream words("xdotool " + script);
    return Process(on_display({std::istream_iterator<std::string>(words), {}})).wait();
  }

  // The title is a regular expression, with a dot for each space.
  [[nodiscard]] bool titled(const std::string& title) const {
    return xdotool("search --name ^Fibra:." + title + "$").exit_code == 0;
  }
  void await_title(const std::string& title) const {
    await("the title " + title, [&] { return titled(title); });
  }

  void open(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"view", "--json", "--size", fmt::format("{}x{}", width, height)});
    program_.emplace(on_display(fibra_command(arguments)));
    await_title(".*");
    xdotool("mousemove 300 20");
  }

  void click(Pixel at, int button = 1) const {
    xdotool(fmt::format("mousemove {} {} click {}", at.x, at.y, button));
  }

  // Input is handled in order, so the picture shows all that came before. The first key lets panels settle.
  Image screenshot() {
    const std::string file = scratch_ / fmt::format("fibra-{}.png", ++screenshots_);
    xdotool("key x x s");
    await(file, [&] { return fs::exists(file); });
    return read_image(file);
  }

  // What --json says of the window at its end.
  std::string quit() {
    xdotool("key q");
    const Finished finished = program_->wait();
    EXPECT_EQ(finished.exit_code, 0);
    EXPECT_EQ(finished.err, "");
    return finished.out;
  }

  Scratch scratch_;
  std::optional<Process> program_;

 private:
  std::string number_;
  Process server_;
  std::string display_;
  int screenshots_ = 0;
};

auto reports(const std::string& key, const std::string& value) {
  return ContainsRegex(fmt::format("\"{}\": ?{}", key, value));
}

float height_of(const std::vector<Pixel>& pixels) {
  return pixels.empty() ? 0 : pixels.back().y - pixels.front().y;
}

TEST_F(Window, KeysPauseStepAndSetSpeedAndCamera) {
  open({"six-bar"});
  xdotool("key space r Right Right period period period period comma plus plus minus c c");
  await_title("six-bar,.paused");
  EXPECT_THAT(quit(), AllOf(reports("seconds", "2\\.0(5|4999)"), reports("speed", "2\\.0"),
                            reports("camera", "\"top\"")));
}

TEST_F(Window, TheMousePausesAndScrubs) {
  open({"six-bar"});
  click({50, height - 30});
  await_title("six-bar,.paused");
  xdotool(fmt::format("mousemove 400 {0} mousedown 1 mousemove {1} {0} mouseup 1", height - 30, width - 1));
  EXPECT_THAT(quit(), reports("seconds", "12\\.0"));
}

TEST_F(Window, DraggingTurnsTheCameraAndTheWheelMovesIt) {
  open({"six-bar", "--camera", "free"});
  xdotool("key space r");
  const Image before = screenshot();
  xdotool("mousemove 60 200 click --repeat 5 --delay 1 5");
  const float far = height_of(pixels_where(screenshot(), is_red));
  EXPECT_NEAR(far / height_of(pixels_where(before, is_red)), std::pow(0.88, 5), 0.08);

  // From straight above, the floor takes the place of the sky.
  xdotool("mousedown 1 mousemove 60 400 mouseup 1");
  const Colour sky = colour_at(before, 400, 2);
  const Colour floor = colour_at(screenshot(), 400, 2);
  EXPECT_GT(sky.blue, sky.red);
  EXPECT_LT(floor.blue, floor.red);
}

TEST_F(Window, APokeOrAChangeOfGravityRaisesTheSignAndARestartLowersIt) {
  open({"six-bar"});
  const auto sign_is_up = [&] { return pixels_where(screenshot(), is_yellow).size() > 2000; };
  xdotool("key space r");
  EXPECT_FALSE(sign_is_up());
  xdotool("key p");
  EXPECT_TRUE(sign_is_up());
  xdotool("key r");
  EXPECT_FALSE(sign_is_up());
  click({panel_left + 100, 250});  // on the slider of gravity
  EXPECT_THAT(quit(), HasSubstr("No longer the scored trial"));
}

TEST_F(Window, ClickingABarLightsItsWordAndClickingAWordLightsItsBars) {
  open({walkers()[6], "--growth", "--camera", "free"});
  xdotool("key space End");
  const auto lit = [&](bool in_card) {
    std::vector<Pixel> found = pixels_where(screenshot(), is_yellow);
    std::erase_if(found, [&](Pixel pixel) { return (pixel.x < 0.36F * width) != in_card; });
    return found;
  };
  const std::vector<Pixel> bars = pixels_where(screenshot(), is_red);
  EXPECT_TRUE(lit(false).empty());
  std::vector<Pixel> word;
  for (std::size_t i = 1; i < 8 && word.empty(); ++i) {  // the egg's bars may have no word
    click(bars.at(i * bars.size() / 8));
    word = lit(true);
  }
  ASSERT_FALSE(word.empty());
  click({400, 10});
  EXPECT_TRUE(lit(false).empty());
  click({word[0].x + 3, word[0].y + 5});
  EXPECT_FALSE(lit(false).empty());
}

TEST_F(Window, BrowsesARunByItsMapAndItsRecords) {
  ASSERT_EQ(run_fibra(evolve_briefly(scratch_ / "run", 6)).exit_code, 0);
  const RunReader reader(scratch_ / "run");
  open({"run"});
  xdotool("key space bracketleft");
  await_title(fmt::format("run:{},.paused", reader.records().end()[-2].id));

  // The map's darkest cell holds the survivor with the highest score.
  xdotool("key 4");
  await_title("run,.history,.paused");
  const std::vector<Pixel> darkest = pixels_where(screenshot(), [](Colour pixel) {
    return pixel == Colour{14, 72, 84};
  });
  ASSERT_FALSE(darkest.empty());
  click(darkest[darkest.size() / 2]);
  await_title(
      fmt::format("run:{},.paused", std::ranges::max(reader.status().survivors, {}, &Individual::score).id));
  xdotool("key 3");
  EXPECT_THAT(quit(), HasSubstr("A race of"));
}

TEST_F(Window, AloneItOpensTheGallery) {
  open({});
  await_title("walker");
  xdotool("key bracketright");
  await_title(exhibits()[1].name);
  EXPECT_THAT(quit(), reports("error", "\"\""));
}

TEST_F(Window, ClosingAWatchedRunsWindowLeavesItGoing) {
  std::vector<std::string> arguments = evolve_briefly("run", 1000000);
  arguments.emplace_back("--watch");
  program_.emplace(on_display(fibra_command(arguments)));
  await_title(".*run.*");
  xdotool("mousemove 300 20 key q");
  await("the window to close", [&] { return !titled(".*"); });
  const RunReader reader(scratch_ / "run");
  const std::size_t generations = reader.history().size();
  await("more generations", [&] { return reader.history().size() > generations + 1; });
  EXPECT_TRUE(reader.running());
}

}  // namespace
}  // namespace fibra::viewer
