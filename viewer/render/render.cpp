#include <imgui.h>

#include <algorithm>

#include "base/text.hpp"
#include "viewer/drawing/display.hpp"
#include "viewer/gui/caption.hpp"
#include "viewer/player.hpp"
#include "viewer/render/film.hpp"
#include "viewer/stages.hpp"

namespace fibra::viewer {
namespace {

namespace fs = std::filesystem;

// None for PNG.
std::optional<Film::Format> checked_format(const Shoot& shoot) {
  const std::string ending = lower_case(shoot.file.extension().string());
  if (ending != ".png" && ending != ".mp4" && ending != ".gif") {
    refuse("-o {}: the name must end in .png, .mp4 or .gif", shoot.file.string());
  }
  if (ending == ".png") {
    if (!shoot.numbered && (shoot.duration || shoot.frames_per_second || shoot.speed != 1)) {
      refuse("--for, --fps and --speed are for videos; add --frames, or end the name in .mp4 or .gif");
    }
    return std::nullopt;
  }
  if (shoot.numbered) refuse("--frames writes PNG files; end the name in .png");
  if (ending == ".mp4" && (shoot.size.width % 2 != 0 || shoot.size.height % 2 != 0)) {
    refuse("--size {}x{}: an MP4 needs an even width and height", shoot.size.width, shoot.size.height);
  }
  if (ending == ".gif" && shoot.frames_per_second > 50)
    refuse("--fps: a GIF plays at 50 frames a second at most");
  return ending == ".gif" ? Film::Format::Gif : Film::Format::Mp4;
}

// In pieces, so that a stop is heard.
void wind(Player& player, double to, const StopFlag& stop) {
  constexpr double piece = 5;
  for (int pieces = 1; pieces * piece < to; ++pieces) {
    stop.check();
    player.seek(pieces * piece);
  }
  player.seek(to);
}

int frame_count(const Shoot& shoot, const Timing& timing, int frames_per_second) {
  const double available = timing.length > 0 ? timing.length - shoot.at.value_or(0) : INFINITY;
  const double duration =
      std::min(shoot.duration.value_or(timing.length > 0 ? available : timing.film), available);
  const double frames = std::round(duration / shoot.speed * frames_per_second);
  constexpr int max_frames = 1'000'000;
  if (frames > max_frames) refuse("--for: {} frames are past the limit of {}; film less", frames, max_frames);
  return std::max(1, static_cast<int>(frames));
}

fs::path numbered(const fs::path& file, int frame, int frames) {
  const auto digits = std::max<std::size_t>(4, std::to_string(frames - 1).size());
  return file.parent_path() /
         fmt::format("{}-{:0{}}{}", file.stem().string(), frame, digits, file.extension().string());
}

}  // namespace

Rendered render(const Request& request, const Shoot& shoot, const Progress& progress) {
  const std::optional<Film::Format> format = checked_format(shoot);
  Player player(open_stage(request));
  const Timing timing = player.stage().timing();
  if (timing.length > 0 && shoot.at > timing.length) {
    refuse("--at {}: {} ends at {:g} s", *shoot.at, excerpt(request.names.at(0)), timing.length);
  }
  const bool moving = format || shoot.numbered;
  // A GIF counts time in hundredths of a second.
  const int frames_per_second = shoot.frames_per_second.value_or(format == Film::Format::Gif ? 25 : 30);
  const int frames = moving ? frame_count(shoot, timing, frames_per_second) : 1;

  std::optional<Film> film;
  if (format) film.emplace(shoot.file, *format, shoot.size, frames_per_second);
  Display display(Display::Kind::Memory, shoot.size);
  player.frame = {shoot.size.width, shoot.size.height};
  player.vehicle.mode = request.camera;
  player.speed = shoot.speed;
  player.plain = shoot.plain;
  wind(player, shoot.at.value_or(moving ? 0 : timing.poster), progress.stop);

  Image image;
  for (int frame = 0; frame < frames; ++frame) {
    progress.stop.check();
    progress.show(static_cast<double>(frame) / frames, fmt::format("frame {} of {}", frame + 1, frames));
    const Sketch& sketch = player.paint();
    // Dear ImGui lays out a window from what it held in the frame before.
    for (int pass = frame == 0 ? 3 : 1; pass > 0; --pass) {
      display.begin_frame(1.0 / frames_per_second);
      if (!shoot.plain) write_over(player.stage(), sketch);
      if (pass > 1) ImGui::EndFrame();
    }
    display.end_frame(sketch, player.stage().node(), &image);
    if (film) {
      film->add(image);
    } else {
      write_png(shoot.numbered ? numbered(shoot.file, frame, frames) : shoot.file, image);
    }
    player.advance(1.0 / frames_per_second);
  }
  if (film) film->finish();
  return {frames, player.stage().caption().warning};
}

}  // namespace fibra::viewer
