#include "evolution/timekeeper.hpp"

#include <algorithm>
#include <ctime>

namespace fibra {
namespace {

constexpr std::chrono::milliseconds beat{50};
constexpr double longest_beat = 1;  // s; a longer gap was sleep, or a suspended process

double process_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

Timekeeper::Timekeeper(const Limits& limits, const StopFlag& stop, const RunObserver& observer,
                       const std::optional<GenerationRow>& latest)
    : limits_(limits),
      stop_(stop),
      observer_(observer),
      first_(latest),
      latest_(latest),
      cpu_at_start_(process_cpu_seconds()),
      thread_([this] { watch(); }) {}

Timekeeper::~Timekeeper() {
  {
    const std::scoped_lock lock(mutex_);
    finished_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

bool Timekeeper::should_go_on() {
  const std::scoped_lock lock(mutex_);
  read_clocks();
  return !halt_.raised() && !(limits_.generation && latest_ && latest_->generation >= *limits_.generation);
}

void Timekeeper::stamp(GenerationRow& row) {
  const std::scoped_lock lock(mutex_);
  read_clocks();
  row.seconds = (first_ ? first_->seconds : 0) + awake_;
  row.cpu_seconds = total_cpu_seconds();
  latest_ = row;
}

void Timekeeper::notice(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  if (observer_.notice) observer_.notice(text);
}

double Timekeeper::total_cpu_seconds() const {
  return (first_ ? first_->cpu_seconds : 0) + process_cpu_seconds() - cpu_at_start_;
}

double Timekeeper::time_share() const {
  const auto used = [](double spent, std::optional<double> limit) {
    return !limit ? 0 : spent >= *limit ? 1 : spent / *limit;
  };
  return std::max(used(awake_, limits_.seconds), used(total_cpu_seconds(), limits_.cpu_seconds));
}

double Timekeeper::generation_share() const {
  const int start = first_ ? first_->generation : -1;
  if (!limits_.generation || !latest_ || *limits_.generation <= start) return 0;
  return static_cast<double>(latest_->generation - start) / (*limits_.generation - start);
}

void Timekeeper::read_clocks() {
  const Clock::time_point now = Clock::now();
  awake_ += std::min(std::chrono::duration<double>(now - last_reading_).count(), longest_beat);
  last_reading_ = now;
  // A time limit lets the founders finish, so that even the shortest run has a champion.
  if (stop_.raised() || (latest_ && time_share() >= 1)) halt_.raise();
}

void Timekeeper::watch() {
  std::unique_lock lock(mutex_);
  for (int beats = 1; !wake_.wait_for(lock, beat, [&] { return finished_; }); ++beats) {
    read_clocks();
    if (!observer_.progress || beats % 4 != 0) continue;
    observer_.progress(latest_, awake_, std::max(time_share(), generation_share()));
  }
}

}  // namespace fibra
