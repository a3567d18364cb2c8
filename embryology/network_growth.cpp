#include "embryology/network_growth.hpp"

#include <fmt/core.h>

#include "embryology/effects.hpp"

namespace fibra {
namespace {

Argument unit_argument() { return {.name = "to", .count = network_units}; }
Argument bias_argument() { return {.name = "bias", .low = -2.5, .high = 2.5}; }

std::string source_name(int source) {
  return source < max_eyes ? fmt::format("eye {}", source) : fmt::format("neurode {}", source - max_eyes);
}

std::string unit_name(int unit) {
  if (unit >= to_neurode(0)) return fmt::format("neurode {}", unit - to_neurode(0));
  return unit == left_motor ? "left motor" : "right motor";
}

// The first of the words made the part, and the rest shaped it.
Part made_by(Part part, const std::vector<int>& words) {
  part.word = words.front();
  part.shaped_by.assign(words.begin() + 1, words.end());
  return part;
}

}  // namespace

Verb neurode_verb(const Bits& prefix) {
  return {.name = "neurode",
          .prefix = prefix,
          .arguments = {{.name = "kind", .count = 2, .names = {"smooth", "sharp"}}, bias_argument()}};
}

Verb wire_verb(const Bits& prefix) {
  return {.name = "wire",
          .prefix = prefix,
          .arguments = {{.name = "source", .count = 2, .names = {"eye", "neurode"}},
                        {.name = "from", .count = max_neurodes},
                        unit_argument(),
                        {.name = "weight", .low = -5, .high = 5}}};
}

Verb bias_verb(const Bits& prefix) {
  return {.name = "bias", .prefix = prefix, .arguments = {unit_argument(), bias_argument()}};
}

std::vector<Meaning> spell_network(const Network<float>& network, const Lexicon& lexicon) {
  std::vector<Meaning> meanings;
  const auto say = [&](std::string_view verb, auto... values) {
    meanings.push_back({.verb = lexicon.find(verb), .values = {static_cast<double>(values)...}});
  };
  for (int n = 0; n < network.neurodes; ++n) {
    say("neurode", network.units[to_neurode(n)].sharp > 0, network.units[to_neurode(n)].bias);
  }
  for (int u = 0; u < network_units; ++u) {
    const Unit<float>& unit = network.units[u];
    if (u < to_neurode(0) && unit.bias != 0) say("bias", u, unit.bias);
    for (int s = 0; s < network_sources; ++s) {
      if (unit.weights[s] != 0)
        say("wire", s >= max_eyes, s < max_eyes ? s : s - max_eyes, u, unit.weights[s]);
    }
  }
  return meanings;
}

bool NetworkGrowth::add_eye() {
  if (network_.eyes == max_eyes) return false;
  ++network_.eyes;
  return true;
}

std::optional<WordEffect> NetworkGrowth::act(const Lexicon& lexicon, const Meaning& meaning, int word) {
  const std::string_view verb = lexicon.verb_name(meaning);
  if (verb == "neurode") return add_neurode(meaning, word);
  if (verb == "wire") return add_wire(meaning, word);
  if (verb == "bias") return add_bias(meaning, word);
  return std::nullopt;
}

WordEffect NetworkGrowth::add_neurode(const Meaning& meaning, int word) {
  if (network_.neurodes == max_neurodes) {
    return skipped("there are {} neurodes already", max_neurodes);
  }
  const int unit = to_neurode(network_.neurodes++);
  const bool sharp = meaning.pick(0) % 2 == 1;
  network_.units[unit].sharp = sharp ? 1 : 0;
  network_.units[unit].bias = static_cast<float>(meaning.values[1]);
  unit_words_[unit].push_back(word);
  return acted("{} grows, {}, with bias {:+.3f}", unit_name(unit), sharp ? "sharp" : "smooth",
               meaning.values[1]);
}

WordEffect NetworkGrowth::add_wire(const Meaning& meaning, int word) {
  const bool from_a_neurode = meaning.pick(0) % 2 == 1 && network_.neurodes > 0;
  if (!from_a_neurode && network_.eyes == 0) return skipped("no eye has grown yet");
  const int source = from_a_neurode ? from_neurode(meaning.pick(1) % network_.neurodes)
                                    : from_eye(meaning.pick(1) % network_.eyes);
  const int unit = unit_picked(meaning.pick(2));
  network_.units[unit].weights[source] += static_cast<float>(meaning.values[3]);
  wire_words_[unit][source].push_back(word);
  return acted("{} feeds {} by {:+.3f}", source_name(source), unit_name(unit), meaning.values[3]);
}

WordEffect NetworkGrowth::add_bias(const Meaning& meaning, int word) {
  const int unit = unit_picked(meaning.pick(0));
  network_.units[unit].bias += static_cast<float>(meaning.values[1]);
  unit_words_[unit].push_back(word);
  return acted("the bias of {} moves by {:+.3f}", unit_name(unit), meaning.values[1]);
}

int NetworkGrowth::unit_picked(int pick) const {
  if (pick < to_neurode(0) || network_.neurodes == 0) return pick % 2;
  return to_neurode((pick - to_neurode(0)) % network_.neurodes);
}

std::vector<Part> NetworkGrowth::parts() const {
  std::vector<Part> parts;
  for (int u = 0; u < to_neurode(network_.neurodes); ++u) {
    const Unit<float>& unit = network_.units[u];
    const std::string bias = fmt::format("bias {:+.3f}", unit.bias);
    if (u < to_neurode(0)) {
      parts.push_back({"motor", u, unit_name(u), bias, from_egg, unit_words_[u]});
    } else {
      const std::string state = fmt::format("{}, {}", unit.sharp > 0 ? "sharp" : "smooth", bias);
      parts.push_back(made_by({"neurode", u - to_neurode(0), unit_name(u), state}, unit_words_[u]));
    }
  }
  int wires = 0;
  for (int u = 0; u < network_units; ++u) {
    for (int s = 0; s < network_sources; ++s) {
      if (wire_words_[u][s].empty()) continue;
      parts.push_back(
          made_by({"wire", wires++, fmt::format("wire from {} to {}", source_name(s), unit_name(u)),
                   fmt::format("weight {:+.3f}", network_.units[u].weights[s])},
                  wire_words_[u][s]));
    }
  }
  return parts;
}

int NetworkGrowth::wire_count() const {
  return static_cast<int>(std::ranges::count(parts(), "wire", &Part::kind));
}

}  // namespace fibra
