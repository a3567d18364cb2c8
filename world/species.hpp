// All that the genetic loop, the store and the inspector know of what evolves.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "base/stop.hpp"
#include "embryology/explanation.hpp"
#include "genome/lexicon.hpp"
#include "genome/random.hpp"

namespace fibra {

// Everything but the genome that decides what grows and how it scores.
struct Recipe {
  Settings settings;  // `species.name` picks the species
  Lexicon lexicon;
};

// Simulated seconds × bars, summed over trials and useful lanes.
struct Work {
  double judge_bar_seconds = 0;
  double screen_bar_seconds = 0;

  Work& operator+=(const Work& more) {
    judge_bar_seconds += more.judge_bar_seconds;
    screen_bar_seconds += more.screen_bar_seconds;
    return *this;
  }
};

// One side of the archive.
struct Axis {
  std::string name;
  std::string unit;
  double low = 0;
  double high = 1;
  int cells = 1;

  [[nodiscard]] int cell_of(double coordinate) const;  // the end cells take what lies beyond them
};
using Axes = std::array<Axis, 2>;
using Coordinates = std::array<double, 2>;

// A named figure beside the score: a term of it, or the same thing in other units.
struct Measure {
  std::string name;  // its JSON key
  std::string unit;
  double value = 0;
};

// Scores are never negative, and higher is better. A failure scores 0 and ranks below everything else.
struct TrialResult {
  double score = 0;
  Coordinates coordinates{};
  std::vector<Measure> measures;  // the same names in every trial that does not fail
  Work work;
  std::string failure;  // empty if it ran to its end
};

// A trial as numbers in time, so that it still plays after the physics has changed.
struct Recording {
  int frames_per_second = 0;
  int channels = 0;           // numbers in a frame; a tensegrity has x, y and z of each joint
  std::vector<float> values;  // frame after frame
};

struct StoredForm {
  Settings tables;  // the grown creature: each value is Rows
  Recording recording;
};

class Creature;

// A creature under harder conditions than its trials have.
struct Ordeal {
  std::unique_ptr<Creature> creature;
  int trials = 0;
  double least_share = 0;  // of its usual score
};

// A grown genome. It never changes, so threads can share it, and it does not need its Species to live on.
class Creature {
 public:
  virtual ~Creature() = default;

  // A pure function of the seed. Long trials check `stop` as they go.
  [[nodiscard]] virtual TrialResult trial(std::uint64_t seed, const StopFlag& stop) const = 0;
  // What it must get through to take the record, the cheapest first.
  [[nodiscard]] virtual std::vector<Ordeal> ordeals() const { return {}; }
  [[nodiscard]] virtual int bars() const { return 0; }
  [[nodiscard]] virtual Explanation explain() const = 0;
  [[nodiscard]] virtual StoredForm stored_form(std::uint64_t trial_seed) const = 0;
};

struct Screened {
  Bits genome;
  Work work;
};

// A kind of creature under one recipe. Every function is pure, and safe to call from many threads.
class Species {
 public:
  virtual ~Species() = default;

  [[nodiscard]] virtual std::string unit() const = 0;  // of the score
  [[nodiscard]] virtual Axes axes() const = 0;

  // Every bit string grows. One that cannot live fails its trials, with the reason.
  [[nodiscard]] virtual std::unique_ptr<Creature> grow(const Bits& genome) const = 0;

  [[nodiscard]] virtual Bits founder(Random& random) const = 0;
  [[nodiscard]] virtual Bits vary(const Bits& parent, Random& random) const = 0;

  // Breeds a child further in a cheap model of its trial, to at most `max_bits`. The default has none.
  [[nodiscard]] virtual Screened screen(const Bits& child, std::size_t /*max_bits*/, Random& /*random*/,
                                        const StopFlag& /*stop*/) const {
    return {child, {}};
  }

  // What the user should be told when a run starts, such as that the screen cannot model this task.
  [[nodiscard]] virtual std::vector<std::string> notices() const { return {}; }
};

struct SpeciesKind {
  std::string name;
  std::function<void(Keys&)> describe;              // every key that it reads
  std::function<Lexicon(const Settings&)> lexicon;  // unless the experiment brings its own
  std::function<std::unique_ptr<Species>(const Recipe&)> make;
};

// Call it before any experiment is read.
void register_species(SpeciesKind kind);

// Reads `species.name`, then every key of that species.
void describe_species(Keys& keys);

[[nodiscard]] const SpeciesKind& species_kind(const Settings& settings);
[[nodiscard]] std::unique_ptr<Species> make_species(const Recipe& recipe);

}  // namespace fibra
