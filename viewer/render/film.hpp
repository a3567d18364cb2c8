#pragma once

#include <sys/types.h>

#include "viewer/drawing/image.hpp"

namespace fibra::viewer {

// Pipes frames to ffmpeg. The file appears whole when the film is finished, or not at all.
class Film {
 public:
  enum class Format { Mp4, Gif };

  Film(const std::filesystem::path& file, Format format, Size size, int frames_per_second);
  Film(const Film&) = delete;
  ~Film();

  void add(const Image& frame);
  void finish();

 private:
  [[nodiscard]] std::filesystem::path draft(std::string_view name) const;
  void start_ffmpeg(const std::vector<std::string>& arguments);
  bool end_ffmpeg();  // true if it succeeded
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  Format format_;
  pid_t ffmpeg_ = 0;
  int pipe_ = -1;
};

}  // namespace fibra::viewer
