#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genome/bits.hpp"

namespace fibra {

// A body is grown and settled once; a brain can then be changed on it at little cost.
enum class Stage { Body, Brain };

// A digit of a word's tail. It picks one of `count` things or, as a verb's last argument, gives an amount.
struct Argument {
  std::string name;
  int count = 0;                   // 0 for an amount
  std::vector<std::string> names;  // of the things picked, if they have any
  double low = 0;                  // an amount's range
  double high = 1;
  bool cyclic = false;  // a phase or an angle: `high` is `low` again
  std::string unit;

  bool operator==(const Argument&) const = default;
};

struct Trait {
  Argument value;  // its name is the trait's
  Stage stage = Stage::Brain;

  bool operator==(const Trait&) const = default;
};

// A verb has arguments or traits, not both. With traits, the first digit picks one and the rest sets it.
// With neither, the verb is the one word `prefix`, and takes no tail.
struct Verb {
  std::string name;
  Bits prefix;
  Stage stage = Stage::Brain;
  std::vector<Argument> arguments;
  std::vector<Trait> traits;

  [[nodiscard]] bool takes_tail() const { return !arguments.empty() || !traits.empty(); }
  bool operator==(const Verb&) const = default;
};

inline constexpr int max_arguments = 4;

// What one word says. It depends on that word and the lexicon alone.
struct Meaning {
  static constexpr int none = -1;
  int verb = none;                             // its row in the lexicon; none if the word is silent
  int trait = none;                            // for a verb with traits, whose value is then values[0]
  std::array<double, max_arguments> values{};  // by argument: the index picked, or the amount in its unit

  [[nodiscard]] bool silent() const { return verb == none; }
  [[nodiscard]] int pick(int argument) const { return static_cast<int>(values.at(argument)); }
  bool operator==(const Meaning&) const = default;
};

// The table from prefix to verb. Every run and champion carries its own.
class Lexicon {
 public:
  Lexicon() = default;
  // Refuses a malformed verb, and two verbs that would claim the same word, naming both.
  explicit Lexicon(std::vector<Verb> verbs);

  [[nodiscard]] const std::vector<Verb>& verbs() const { return verbs_; }
  [[nodiscard]] int find(std::string_view verb_name) const;  // its row, or Meaning::none

  [[nodiscard]] Meaning read(const Bits& word) const;

  // A word that reads back with the same picks, and an amount within 1/steps of its range.
  [[nodiscard]] Bits write(const Meaning& meaning, int steps = 128) const;

  [[nodiscard]] std::string_view verb_name(const Meaning& meaning) const;  // "silent" for none

  // These three need a meaning that is not silent. The arguments are those behind its `values`.
  [[nodiscard]] std::span<const Argument> arguments(const Meaning& meaning) const;
  [[nodiscard]] Stage stage(const Meaning& meaning) const;
  [[nodiscard]] std::string_view trait_name(const Meaning& meaning) const;  // empty without traits

  // The share of the words in random bits that have this verb.
  [[nodiscard]] double share(int verb) const;

  bool operator==(const Lexicon&) const = default;

 private:
  std::vector<Verb> verbs_;
};

// Refuses a lexicon that a species' growth cannot read: one with a verb or trait that `native` lacks, or
// with other arguments or stages. Prefixes, counts and ranges may differ, and verbs and traits may be left
// out.
void check_dialect(const Lexicon& lexicon, const Lexicon& native);

}  // namespace fibra
