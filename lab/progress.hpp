#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "base/stop.hpp"

namespace fibra {

// How long work is followed and stopped. `show` is called from one thread at a time.
struct Progress {
  std::function<void(double share, std::string_view text)> show = [](double, std::string_view) {};
  const StopFlag& stop = never_stop;
};

// Does the jobs 0 to count - 1 on all threads, and shows how many `things` are done.
void do_all(std::size_t count, std::string_view things, const Progress& progress,
            const std::function<void(std::size_t)>& job);

}  // namespace fibra
