#include <csignal>
#include <thread>

#include "tests/viewer/support.hpp"
#include "viewer/drawing/display.hpp"

namespace fibra::viewer {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> headless(std::vector<std::string> arguments) {
  std::vector<std::string> command = fibra_command(std::move(arguments));
  command.insert(command.begin(), {"env", "-u", "DISPLAY"});
  return command;
}

Finished run_headless(std::vector<std::string> arguments) {
  return Process(headless(std::move(arguments))).wait();
}

// "width,height,frames"
std::string probe(const std::string& video) {
  return Process({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                  "stream=width,height,nb_read_frames", "-of", "csv=p=0", video})
      .wait()
      .out;
}

Image drawn(const std::function<void(Sketch&)>& paint, bool shadows = false) {
  Display display(Display::Kind::Memory, {200, 200});
  Sketch sketch;
  sketch.begin(Lens({{0, 0, 1}, 10, -quarter_turn, shadows ? quarter_turn : 0}, {200, 200}),
               {.landscape = shadows}, shadows);
  paint(sketch);
  Image image;
  display.begin_frame(0);
  display.end_frame(sketch, nullptr, &image);
  return image;
}

TEST(Sketch, SolidsCoverTheAreasThatGeometryGives) {
  constexpr Colour red{255, 0, 0};
  const float scale = Lens({{}, 10}, {200, 200}).focal_length / 10;  // pixels a metre
  const auto area = [&](const std::function<void(Sketch&)>& paint) {
    return pixels_where(drawn(paint), [](Colour pixel) { return pixel.green < 122; }).size() /
           (scale * scale);
  };
  EXPECT_NEAR(area([&](Sketch& sketch) { sketch.ball({0, 0, 1}, 1, red); }), 3.14, 0.1);
  EXPECT_NEAR(area([&](Sketch& sketch) {
                sketch.ellipsoid({-2, 0, -0.5F}, {2, 0, 2.5F}, 0.4F, red);
              }),
              3.14, 0.1);
  EXPECT_NEAR(area([&](Sketch& sketch) {
                sketch.ellipsoid({0, -1, 1}, {0, 1, 1}, 0.5F, red);
              }),
              3.14 / 4, 0.05);
  EXPECT_NEAR(area([&](Sketch& sketch) { sketch.line({-2, 0, 1}, {2, 0, 1.1F}, 0.1F, red); }), 0.8, 0.05);
}

TEST(Sketch, EdgesAreSmoothAndShadowsFallAwayFromTheSun) {
  const Image line = drawn([](Sketch& sketch) { sketch.line({-3, 0, 0}, {3, 0, 2.3F}, 0.1F, {}); });
  EXPECT_GT(pixels_where(line, [](Colour pixel) { return pixel.green > 40 && pixel.green < 200; }).size(),
            100);

  const Image ball = drawn([](Sketch& sketch) { sketch.ball({0, 0, 3}, 0.4F, {255, 0, 0}); }, true);
  const Pixel spot = Lens({{0, 0, 1}, 10, -quarter_turn, quarter_turn}, {200, 200})
                         .project(Point{0, 0, 3} - towards_sun * (3 / towards_sun.z));
  EXPECT_LT(colour_at(ball, spot.x, spot.y).green + 30, colour_at(ball, 200 - spot.x, 200 - spot.y).green);
}

TEST(Render, APictureHasRedBarsAndBlueCablesAndNothingElseOfThoseColours) {
  const Scratch scratch;
  const Finished rendered =
      run_headless({"render", "six-bar", "-o", scratch / "a.PNG", "--size", "641x361", "--json"});
  ASSERT_EQ(rendered.exit_code, 0) << rendered.err;
  EXPECT_THAT(rendered.out, ::testing::StartsWith("{"));
  const Image image = read_image(scratch / "a.PNG");
  EXPECT_EQ(image.size.width, 641);
  for (const auto colour : {is_red, is_blue}) {
    const std::vector<Pixel> body = pixels_where(image, colour);
    ASSERT_GT(body.size(), 300);
    EXPECT_NEAR((body.back().y - body.front().y) / 361, 0.5, 0.1);
    for (const Pixel pixel : body) ASSERT_NEAR(pixel.x, 320, 130);
  }
}

TEST(Render, AVideoShowsTheWholeTrialInRealTime) {
  const Scratch scratch;
  for (const auto& [name, expected] : {std::pair{"50% -a.mp4", "96,64,90\n"}, {"50% -a.gif", "96,64,75\n"}}) {
    const Finished rendered = run_headless(
        {"render", walkers()[0], "-o", scratch / name, "--size", "96x64", "--set", "task.duration=1"});
    ASSERT_EQ(rendered.exit_code, 0) << rendered.err;
    EXPECT_EQ(probe(scratch / name), expected);
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Render, EachActGivesNumberedFramesThatMove) {
  const Scratch scratch;
  ASSERT_EQ(run_fibra(evolve_briefly(scratch / "run", 1)).exit_code, 0);
  for (const std::string act : {"growth", "race", "history"}) {
    const Finished rendered =
        run_headless({"render", scratch / "run", "--" + act, "-o", scratch / (act + ".png"), "--size",
                      "320x180", "--frames", "--for", "1s", "--fps", "2", "--at", "1"});
    ASSERT_EQ(rendered.exit_code, 0) << rendered.err;
    const Image last = read_image(scratch / (act + "-0001.png"));
    EXPECT_FALSE(pixels_where(last, is_red).empty()) << act;
    EXPECT_TRUE(last.rgb != read_image(scratch / (act + "-0000.png")).rgb) << act;
    EXPECT_FALSE(fs::exists(scratch / (act + "-0002.png")));
  }
}

TEST(Render, BadInputNamesItsCauseAndWritesNothing) {
  const Scratch scratch;
  const std::string png = scratch / "a.png";
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"six-bar", "-o", scratch / "a.jpg"}, ".png, .mp4 or .gif"},
      {{"six-bar", "-o", scratch / "none/a.png"}, "cannot write"},
      {{"six-bar", "-o", png, "--size", "640"}, "--size"},
      {{"six-bar", "-o", png, "--size", "99999x10"}, "--size"},
      {{"six-bar", "-o", scratch / "a.mp4", "--size", "65x64"}, "even"},
      {{"six-bar", "-o", png, "--at", "13"}, "ends at 12 s"},
      {{"six-bar", "-o", png, "--fps", "10"}, "for videos"},
      {{"six-bar", "-o", png, "--camera", "side"}, "follow, orbit, top or free"},
      {{"six-bar", "-o", png, "--history"}, "needs a run"},
      {{"six-bar", "-o", png, "--race", "--growth"}, "only one"},
      {{"walk", "-o", png}, "not a scene"},
      {{"shrinking", "-o", png, "--set", "scene.kind=lava"}, "scene.kind"}};
  for (auto [arguments, cause] : cases) {
    arguments.insert(arguments.begin(), "render");
    const Finished refused = run_headless(arguments);
    EXPECT_EQ(refused.exit_code, 2) << cause;
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  std::vector<std::string> without_ffmpeg = fibra_command({"render", "six-bar", "-o", scratch / "a.gif"});
  without_ffmpeg.insert(without_ffmpeg.begin(), {"env", "PATH=" + scratch.path().string()});
  EXPECT_THAT(Process(without_ffmpeg).wait().err, HasSubstr("needs the program ffmpeg"));
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(Render, AStoppedVideoLeavesNothingBehind) {
  const Scratch scratch;
  Process render(
      headless({"render", "six-bar", "-o", scratch / "a.gif", "--size", "320x180", "--speed", "0.01"}));
  for (int tries = 0; tries < 3000 && fs::is_empty(scratch.path()); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  ASSERT_FALSE(fs::is_empty(scratch.path()));
  render.signal(SIGINT);
  EXPECT_EQ(render.wait().exit_code, 130);
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(View, WithNoDisplayPointsToRenderAndCreatesNothing) {
  const Scratch scratch;
  for (const auto& arguments : {std::vector<std::string>{"view", "six-bar"},
                                {"view"},
                                {"evolve", "--watch", "--out", scratch / "run"}}) {
    const Finished refused = run_headless(arguments);
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, HasSubstr("fibra render"));
  }
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

}  // namespace
}  // namespace fibra::viewer
