#pragma once

#include <chrono>
#include <thread>

#include "base/stop.hpp"

namespace fibra {

// A stop flag that follows another after a delay, so that short work can still finish.
class Grace {
 public:
  Grace(const StopFlag& cause, std::chrono::milliseconds delay)
      : thread_([this, &cause, delay] {
          constexpr std::chrono::milliseconds beat{10};
          for (auto left = delay; left.count() > 0 && !flag_.raised(); std::this_thread::sleep_for(beat)) {
            if (cause.raised()) left -= beat;
          }
          flag_.raise();
        }) {}

  ~Grace() {
    flag_.raise();
    thread_.join();
  }

  [[nodiscard]] const StopFlag& flag() const { return flag_; }

 private:
  StopFlag flag_;
  std::thread thread_;
};

}  // namespace fibra
