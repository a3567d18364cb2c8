#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "lab/progress.hpp"

namespace fibra {

// The one object that --json puts on standard output.
void print_json(const nlohmann::ordered_json& object);

// A line on standard error. It never fails, so a closed terminal stops no work.
void tell(std::string_view line);

// Standard output is a terminal, and NO_COLOR is not set.
[[nodiscard]] bool output_takes_colour();

// How the user started this program, ready to begin a command that they can paste.
[[nodiscard]] const std::string& program_name();
void set_program_name(std::string_view typed);

// From this call on, Ctrl-C and SIGTERM raise the flag, and a closed terminal or pipe is ignored.
[[nodiscard]] const StopFlag& stop_on_signals();

// Progress on standard error: a live bar on a terminal, and a plain line now and then otherwise.
// Use it from one thread at a time.
class ProgressBar {
 public:
  ~ProgressBar() { clear(); }

  void show(double share, std::string_view text);  // a share of 0 draws no bar
  void clear();
  void tell(std::string_view line);  // in the bar's place

  // Work that keeps nothing until its end needs no stop flag: Ctrl-C just ends the program.
  [[nodiscard]] Progress progress(const StopFlag& stop = never_stop) {
    return {std::bind_front(&ProgressBar::show, this), stop};
  }

 private:
  bool drawn_ = false;
  std::chrono::steady_clock::time_point last_line_ = std::chrono::steady_clock::now();
};

}  // namespace fibra
