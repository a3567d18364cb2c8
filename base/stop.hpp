#pragma once

#include <atomic>
#include <exception>

namespace fibra {

// Thrown out of long work that was asked to stop. What it had done so far is dropped.
class Stopped : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "stopped"; }
};

// A request to stop, which any thread or a signal handler may make.
class StopFlag {
 public:
  void raise() { raised_.store(true, std::memory_order_relaxed); }
  [[nodiscard]] bool raised() const { return raised_.load(std::memory_order_relaxed); }
  void check() const {
    if (raised()) throw Stopped();
  }

 private:
  std::atomic<bool> raised_{false};
};

inline const StopFlag never_stop;

}  // namespace fibra
