// The words that grow a network. Any species with eyes can put them in its lexicon.
#pragma once

#include <optional>
#include <vector>

#include "embryology/explanation.hpp"
#include "embryology/network.hpp"
#include "genome/lexicon.hpp"

namespace fibra {

// `neurode` adds one, `wire` adds to the weight from a source to a unit, and `bias` to a unit's bias.
[[nodiscard]] Verb neurode_verb(const Bits& prefix);
[[nodiscard]] Verb wire_verb(const Bits& prefix);
[[nodiscard]] Verb bias_verb(const Bits& prefix);

// The meanings that grow this network once its eyes are there.
[[nodiscard]] std::vector<Meaning> spell_network(const Network<float>& network, const Lexicon& lexicon);

// Takes a genome's words in order. Where the eyes sit is for the body to say.
class NetworkGrowth {
 public:
  // False if there is no room for another.
  bool add_eye();

  // Empty if the verb is none of the three above. A pick is taken modulo what has grown so far.
  std::optional<WordEffect> act(const Lexicon& lexicon, const Meaning& meaning, int word);

  [[nodiscard]] const Network<float>& network() const { return network_; }
  [[nodiscard]] std::vector<Part> parts() const;  // motors, neurodes and wires
  [[nodiscard]] int wire_count() const;

 private:
  WordEffect add_neurode(const Meaning& meaning, int word);
  WordEffect add_wire(const Meaning& meaning, int word);
  WordEffect add_bias(const Meaning& meaning, int word);
  [[nodiscard]] int unit_picked(int pick) const;

  Network<float> network_;
  std::array<std::vector<int>, network_units> unit_words_;
  std::array<std::array<std::vector<int>, network_sources>, network_units> wire_words_;
};

}  // namespace fibra
