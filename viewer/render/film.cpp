#include "viewer/render/film.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.hpp"
#include "viewer/spawn.hpp"

namespace fibra::viewer {
namespace fs = std::filesystem;

Film::Film(const fs::path& file, Format format, Size size, int frames_per_second)
    : file_(fs::weakly_canonical(fs::absolute(file))), format_(format) {
  if (fs::is_other(file_)) refuse("{}: a video must go to an ordinary file", file.string());
  std::vector<std::string> arguments{"-f",       "rawvideo",
                                     "-pix_fmt", "rgb24",
                                     "-s",       fmt::format("{}x{}", size.width, size.height),
                                     "-r",       std::to_string(frames_per_second),
                                     "-i",       "pipe:0"};
  if (format == Format::Mp4) {
    arguments.insert(arguments.end(), {"-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709",
                                       "-pix_fmt", "yuv420p", "-c:v", "libx264", "-preset", "veryfast",
                                       "-crf", "18", "-movflags", "+faststart", "-f", "mp4", draft("film")});
  } else {
    // A GIF's palette depends on all its frames. They wait on disk, as in memory they would take gigabytes.
    arguments.insert(arguments.end(), {"-c:v", "utvideo", "-pix_fmt", "gbrp", "-f", "nut", draft("frames"),
                                       "-vf", "palettegen=max_colors=128:reserve_transparent=1", "-c:v",
                                       "png", "-f", "image2pipe", draft("palette")});
  }
  start_ffmpeg(arguments);
}

Film::~Film() {
  if (ffmpeg_ != 0) kill(ffmpeg_, SIGKILL);
  end_ffmpeg();
  std::error_code ignored;
  for (const char* name : {"film", "frames", "palette"}) fs::remove(draft(name), ignored);
}

fs::path Film::draft(std::string_view name) const {
  return file_.parent_path() / fmt::format(".fibra-{}.{}.part", name, getpid());
}

void Film::start_ffmpeg(const std::vector<std::string>& arguments) {
  std::vector<std::string> command{"ffmpeg", "-loglevel", "error", "-nostdin", "-y"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  // A socket, because writing to one whose reader has died need not raise SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  ffmpeg_ = spawn(command, ends[0]);
  close(ends[0]);
  pipe_ = ends[1];
  if (ffmpeg_ == 0) {
    end_ffmpeg();
    refuse("a video needs the program ffmpeg; install it, or write PNG files with --frames");
  }
}

bool Film::end_ffmpeg() {
  if (pipe_ >= 0) close(std::exchange(pipe_, -1));
  int status = -1;
  while (ffmpeg_ != 0 && waitpid(ffmpeg_, &status, 0) < 0 && errno == EINTR) {
  }
  ffmpeg_ = 0;
  return status == 0;
}

void Film::fail() const {
  throw std::runtime_error(fmt::format("ffmpeg could not write {}", file_.string()));
}

void Film::add(const Image& frame) {
  for (std::string_view rest = frame.rgb; !rest.empty();) {
    const ssize_t sent = send(pipe_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) fail();
    if (sent > 0) rest.remove_prefix(sent);
  }
}

void Film::finish() {
  if (!end_ffmpeg()) fail();
  if (format_ == Format::Gif) {
    start_ffmpeg({"-f", "nut", "-i", draft("frames"), "-f", "png_pipe", "-i", draft("palette"), "-lavfi",
                  "paletteuse=dither=none:diff_mode=rectangle", "-f", "gif", draft("film")});
    if (!end_ffmpeg()) fail();
  }
  fs::rename(draft("film"), file_);
}

}  // namespace fibra::viewer
