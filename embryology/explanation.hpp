#pragma once

#include <string>
#include <vector>

namespace fibra {

// Stands for a word's index where a part came with the egg.
inline constexpr int from_egg = -1;

struct WordEffect {
  enum class Kind {
    Acted,
    Skipped,  // it has a verb, yet deleting it would leave the creature as it is
    Silent,
  };
  Kind kind = Kind::Silent;
  std::string text;  // "bar 4 of brick 2 grows 3%", or why it was skipped
};

struct Part {
  std::string kind;            // "bar", "cable", "trait"...
  int index = 0;               // among the parts of its kind: for bars and cables, as in the body's structure
  std::string name;            // "bar 4 of brick 2": the same in a near relative
  std::string state;           // its measures with their units, to show and to compare
  int word = from_egg;         // the word that made it
  std::vector<int> shaped_by;  // other words that acted on it
};

// How a genome became a creature, in terms that serve any species.
struct Explanation {
  std::vector<WordEffect> words;  // one for each word of split(genome)
  std::vector<Part> parts;
  std::string summary;  // "12 bars in 3 bricks, 48 cables, 30 of them muscles, at 1.2 Hz"
};

}  // namespace fibra
