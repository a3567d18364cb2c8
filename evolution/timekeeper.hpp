#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "evolution/run.hpp"

namespace fibra {

// Keeps a run's clocks on a thread of its own: it reports progress, and calls a halt at a limit or a stop.
class Timekeeper {
 public:
  Timekeeper(const Limits& limits, const StopFlag& stop, const RunObserver& observer,
             const std::optional<GenerationRow>& latest);
  ~Timekeeper();

  [[nodiscard]] const StopFlag& halt() const { return halt_; }
  [[nodiscard]] bool should_go_on();

  // Gives a finished generation its times.
  void stamp(GenerationRow& row);

  void notice(const std::string& text);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] double total_cpu_seconds() const;
  [[nodiscard]] double time_share() const;
  [[nodiscard]] double generation_share() const;
  void read_clocks();
  void watch();

  const Limits& limits_;
  const StopFlag& stop_;
  const RunObserver& observer_;
  const std::optional<GenerationRow> first_;
  std::optional<GenerationRow> latest_;
  const double cpu_at_start_;
  Clock::time_point last_reading_ = Clock::now();
  double awake_ = 0;
  StopFlag halt_;
  bool finished_ = false;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::thread thread_;
};

}  // namespace fibra
