// The tensegrity's verbs.
#pragma once

#include <span>

#include "embryology/body.hpp"
#include "embryology/brain.hpp"
#include "genome/lexicon.hpp"

namespace fibra {

// What a word does. The traits of `tune` each count as one.
enum class Act {
  Nothing,
  Connect,
  Sense,
  Grow,
  Climb,
  Bud,
  Brace,
  Replicate,
  TuneTempo,
  TuneTension,
  TuneEgg,
  // Those of the pilot come last.
  Sensor,
  Network,  // a vehicle's neurode, wire or bias
  TuneController,
  TuneGain,
  TuneSmoothing,
  TuneReach,
  TuneThreshold,
};

inline bool shapes_pilot(Act act) { return act >= Act::Sensor; }
inline bool wires_cable(Act act) { return act == Act::Connect || act == Act::Sense; }

// Stands for a brick's index inside a limb that had no room.
inline constexpr int dead_limb = -1;

// A word that has been read, in its place.
struct Gene {
  Act act = Act::Nothing;
  Meaning meaning;
  int word = 0;   // its index in the genome
  int brick = 0;  // the current one when it is read; growing the body sets it
};

// The last pick of `grow` means the whole brick; the others mean one bar.
inline constexpr int whole_brick = 6;

[[nodiscard]] Lexicon tensegrity_lexicon(const BodySettings& body, const MuscleSettings& muscles);

[[nodiscard]] Act act_of(const Lexicon& lexicon, const Meaning& meaning);
[[nodiscard]] std::vector<Gene> read_genes(std::span<const Bits> words, const Lexicon& lexicon);

// The verb and trait that do this, with all values 0. It is silent if the lexicon has none.
[[nodiscard]] Meaning meaning_of(const Lexicon& lexicon, Act act);

}  // namespace fibra
