#include "evolution/run.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <ctime>
#include <mutex>
#include <thread>

#include "evolution/run_writer.hpp"
#include "physics/judge.hpp"

namespace fibra {
namespace {

using Clock = std::chrono::steady_clock;

double process_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// Keeps the run's clocks on a thread of its own: it reports progress, and calls a halt at a limit or a stop.
class Timekeeper {
 public:
  Timekeeper(const Limits& limits, const StopFlag& stop, const RunObserver& observer,
             const std::optional<GenerationRow>& latest)
      : limits_(limits), stop_(stop), observer_(observer), first_(latest), latest_(latest), thread_([this] {
          watch();
        }) {}

  ~Timekeeper() {
    {
      const std::scoped_lock lock(mutex_);
      finished_ = true;
    }
    wake_.notify_one();
    thread_.join();
  }

  [[nodiscard]] const StopFlag& halt() const { return halt_; }

  [[nodiscard]] bool should_go_on() {
    const std::scoped_lock lock(mutex_);
    read_clocks();
    return !halt_.raised() && !(limits_.generation && latest_ && latest_->generation >= *limits_.generation);
  }

  void stamp(GenerationRow& row) {
    const std::scoped_lock lock(mutex_);
    read_clocks();
    row.seconds = (first_ ? first_->seconds : 0) + awake_;
    row.cpu_seconds = total_cpu_seconds();
    latest_ = row;
  }

  void notice(const std::string& text) {
    const std::scoped_lock lock(mutex_);
    if (observer_.notice) observer_.notice(text);
  }

 private:
  static constexpr std::chrono::milliseconds beat{50};
  static constexpr double longest_beat = 1;  // s; a longer gap was sleep, or a suspended process

  [[nodiscard]] double total_cpu_seconds() const {
    return (first_ ? first_->cpu_seconds : 0) + process_cpu_seconds() - cpu_at_start_;
  }

  [[nodiscard]] double time_share() const {
    const auto used = [](double spent, std::optional<double> limit) {
      return !limit ? 0 : spent >= *limit ? 1 : spent / *limit;
    };
    return std::max(used(awake_, limits_.seconds), used(total_cpu_seconds(), limits_.cpu_seconds));
  }

  [[nodiscard]] double generation_share() const {
    const int start = first_ ? first_->generation : -1;
    if (!limits_.generation || !latest_ || *limits_.generation <= start) return 0;
    return static_cast<double>(latest_->generation - start) / (*limits_.generation - start);
  }

  void read_clocks() {
    const Clock::time_point now = Clock::now();
    awake_ += std::min(std::chrono::duration<double>(now - last_reading_).count(), longest_beat);
    last_reading_ = now;
    // A time limit lets the founders finish, so that even the shortest run has a champion.
    if (stop_.raised() || (latest_ && time_share() >= 1)) halt_.raise();
  }

  void watch() {
    std::unique_lock lock(mutex_);
    for (int beats = 1; !wake_.wait_for(lock, beat, [&] { return finished_; }); ++beats) {
      read_clocks();
      if (!observer_.progress || beats % 4 != 0) continue;
      observer_.progress(latest_, awake_, std::max(time_share(), generation_share()));
    }
  }

  const Limits& limits_;
  const StopFlag& stop_;
  const RunObserver& observer_;
  const std::optional<GenerationRow> first_;
  std::optional<GenerationRow> latest_;
  const double cpu_at_start_ = process_cpu_seconds();
  Clock::time_point last_reading_ = Clock::now();
  double awake_ = 0;
  StopFlag halt_;
  bool finished_ = false;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::thread thread_;
};

bool was_edited(const std::filesystem::path& file, const Experiment& stored) {
  try {
    return load_experiment(file.string()).recipe.settings != stored.recipe.settings;
  } catch (const InputError&) {
    return std::filesystem::exists(file);
  }
}

}  // namespace

void continue_run(const std::filesystem::path& folder, const Limits& limits, const StopFlag& stop,
                  const RunObserver& observer, Executor* executor) {
  const RunReader reader(folder);
  RunWriter writer(folder, stop);
  RunStatus state = reader.status();
  writer.repair_champions();
  Executor threads;
  const Search search(reader.experiment(), executor != nullptr ? *executor : threads);
  Timekeeper time(limits, stop, observer, state.latest);

  for (const std::string& notice : search.species().notices()) time.notice(notice);
  if (was_edited(folder / "experiment.toml", reader.experiment())) {
    time.notice(
        "experiment.toml was edited, but a run keeps the settings that it began with. To use the new ones, "
        "evolve that file --from this run.");
  }
  bool stale = state.latest && reader.physics() != physics_build();
  if (stale) {
    time.notice(fmt::format(
        "This run was judged under {}, and this is {}. Its survivors and its best are judged again first.",
        reader.physics(), physics_build()));
  }

  const auto next_generation = [&] {
    if (!state.latest) return search.found(reader.founders(), time.halt());
    if (!std::exchange(stale, false)) return search.advance(state, time.halt());
    const Id best = state.latest->best.id;
    return search.recalibrate(state, best == nobody ? std::nullopt : std::optional(reader.individual(best)),
                              time.halt());
  };
  try {
    while (time.should_go_on()) {
      Generation generation = next_generation();
      time.stamp(generation.row);
      writer.store(generation, state.survivors);
      if (!state.latest && generation.survivors.empty())
        time.notice("Every founder failed; the first because " + generation.failure + ".");
      state = {generation.row, std::move(generation.survivors)};
    }
  } catch (const Stopped&) {
    // The generation under way is dropped, and a later run does it again in just the same way.
  }
}

}  // namespace fibra
