#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "evolution/run_reader.hpp"
#include "evolution/writer_lock.hpp"

namespace fibra {

class RunExists : public InputError {
 public:
  using InputError::InputError;
};

// Makes the folder, whole or not at all. It must be new or empty, or RunExists is thrown. The experiment
// needs its seed. With no `founders`, the species draws its own.
void create_run(const std::filesystem::path& folder, const Experiment& experiment,
                const std::vector<Bits>& founders = {});

// The first limit met ends the work. With none, only a stop does.
struct Limits {
  std::optional<int> generation;      // go on until this one is stored
  std::optional<double> seconds;      // more time awake, from now
  std::optional<double> cpu_seconds;  // over the run's whole life, as this process's CPU time counts it
};

// Both are optional, and are called one at a time, though not always on the caller's thread.
struct RunObserver {
  // Several times a second, with the latest generation and the share of the limits used (0 with none).
  std::function<void(const std::optional<GenerationRow>& latest, double seconds, double share)> progress;
  std::function<void(const std::string&)> notice;
};

class Executor;

// Evolves from the last stored generation, on all threads unless an executor is given. A stop drops the
// generation under way. Throws RunBusy.
void continue_run(const std::filesystem::path& folder, const Limits& limits, const StopFlag& stop,
                  const RunObserver& observer = {}, Executor* executor = nullptr);

// For RunReader::note.
void save_note(const std::filesystem::path& folder, const std::string& name, const std::string& text);

}  // namespace fibra
