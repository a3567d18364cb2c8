// What a frame costs, and how well the camera frames.   Usage: viewer RUN
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "evolution/run_reader.hpp"
#include "viewer/display.hpp"
#include "viewer/player.hpp"
#include "viewer/stages.hpp"
#include "viewer/style.hpp"
#include "viewer/tensegrity/painters.hpp"

namespace fibra::viewer {
namespace {

template <class Work>
double cpu_milliseconds(int repeats, const Work& work) {
  work();  // compiles shaders, and fills caches
  const std::clock_t start = std::clock();
  for (int i = 0; i < repeats; ++i) work();
  return 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / repeats;
}

void report(std::string_view what, double milliseconds, double allowed) {
  fmt::print("{:<46}{:6.2f} CPU ms, {:.2f} of the {:.0f} ms allowed\n", what, milliseconds,
             milliseconds / allowed, allowed);
}

// Copies of the run's best in a block, all in the picture.
void scene_update(const std::string& run) {
  const Tensegrity best = grow_tensegrity(find_subject(run));
  Structure crowd;
  const int side = static_cast<int>(std::ceil(std::cbrt(1000.0 / best.bars())));
  for (int copy = 0; crowd.bar_count() < 1000; ++copy) {
    Structure one = best.body().structure;
    const Vec3<int> cell{copy % side, copy / side % side, copy / side / side};
    const Point place = Point{1.0F * cell.x, 1.0F * cell.y, 1.0F * cell.z} * (0.7F * one.width());
    for (Joint& joint : one.joints) joint.at += place;
    crowd.append(one);
  }
  Figure figure(crowd);
  for (std::size_t i = 0; i < figure.cables.size(); ++i) {
    figure.cables[i].muscle = best.brain().muscles[i % best.brain().muscles.size()].active() ? 1 : 0;
  }
  Vehicle vehicle;
  Sketch sketch;
  const double milliseconds = cpu_milliseconds(200, [&] {
    vehicle.adjust(figure.focus(), {}, {}, {tick_seconds, tick_seconds});
    sketch.begin(Lens(vehicle.view(), {}), {}, true);
    paint_figure(figure, sketch);
  });
  report(fmt::format("scene update, {} bars and {} cables", crowd.bar_count(), crowd.cables.size()),
         milliseconds, 2);
}

// Physics, camera, painting and drawing at 720p, summed over the renderer's threads.
void whole_frames(const std::string& run) {
  Display display(Display::Kind::Memory, {});
  for (const auto& [act, rate] : {std::pair{Act::Trial, 30.0}, {Act::Race, 15.0}}) {
    Player player(open_stage({{run}, {}, act}));
    for (const bool shadows : {true, false}) {
      player.shadows = shadows;
      player.seek(4);
      Image image;
      const double milliseconds = cpu_milliseconds(30, [&] {
        player.advance(1 / rate);
        display.begin_frame(1 / rate);
        const Sketch& sketch = player.paint();
        write_over(player.stage(), sketch);
        display.end_frame(sketch, nullptr, &image);
      });
      report(fmt::format("frame of {}, shadows {}", act == Act::Race ? "a race" : "the best",
                         shadows ? "on" : "off"),
             milliseconds, 1000 / rate);
    }
  }
}

void camera(const std::string& run) {
  std::vector<Individual> survivors = RunReader(run).status().survivors;
  std::ranges::sort(survivors, {}, &Individual::bars);
  const std::size_t count = std::min<std::size_t>(survivors.size(), 60);
  std::vector<float> fills;
  float reach = 0;
  float jolt = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Player player(open_stage({{subject_name(run, survivors[i * survivors.size() / count].id)}}));
    std::vector<Point> eyes;
    while (player.stage().time() < player.stage().timing().length) {
      player.advance(tick_seconds);
      const Framing seen = framing(player.stage().focus().points, Lens(player.vehicle.view(), player.frame));
      fills.push_back(seen.fill);
      reach = greater(reach, seen.reach);
      eyes.push_back(player.paint().lens().eye);
      if (eyes.size() < 3) continue;
      const Point bend = eyes.end()[-1] - eyes.end()[-2] * 2 + eyes.end()[-3];
      jolt = greater(jolt, length(bend) / player.vehicle.view().distance);
    }
  }
  fmt::print(
      "{} survivors of {} to {} bars fill {:.2f} to {:.2f} of the height, and reach {:.2f} of the way to an "
      "edge\n",
      count, survivors.front().bars, survivors.back().bars, std::ranges::min(fills), std::ranges::max(fills),
      reach);
  fmt::print("from one frame to the next, the eye's step changes by at most {:.2f}% of its distance\n",
             100 * jolt);
}

}  // namespace
}  // namespace fibra::viewer

int main(int count, char** arguments) try {
  if (count != 2) fibra::refuse("usage: viewer RUN");
  fibra::viewer::scene_update(arguments[1]);
  fibra::viewer::whole_frames(arguments[1]);
  fibra::viewer::camera(arguments[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
