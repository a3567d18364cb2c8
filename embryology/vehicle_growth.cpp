#include "embryology/vehicle_growth.hpp"

#include <fmt/core.h>

#include "genome/words.hpp"

#include "embryology/effects.hpp"

namespace fibra {
namespace {

constexpr int fine_steps = 1 << 18;  // thresholds of dim light are tiny biases

Verb eye_verb(const Bits& prefix) {
  return {.name = "eye",
          .prefix = prefix,
          .arguments = {{.name = "side", .count = 2, .names = {"left", "right"}},
                        {.name = "view", .count = 3, .names = {"sideways", "wide", "round"}},
                        {.name = "ahead", .count = 8},
                        {.name = "parallax", .low = 0, .high = 8, .unit = "cells"}}};
}

Eye eye_of(const Meaning& meaning) {
  const float side = meaning.pick(0) == 0 ? 1 : -1;
  return {static_cast<float>(meaning.pick(2)), side * static_cast<float>(meaning.values[3]),
          side * (1 - static_cast<float>(meaning.pick(1)) / 2)};
}

std::string place_of(const Eye& eye) {
  return fmt::format("{:.0f} cells ahead, {:.2f} to the {}, leaning {:.1f}", eye.ahead, std::abs(eye.left),
                     std::signbit(eye.left) ? "right" : "left", std::abs(eye.lean));
}

}  // namespace

Lexicon vehicle_lexicon() {
  return Lexicon({eye_verb(Bits::parse("101")), neurode_verb(Bits::parse("01101")),
                  bias_verb(Bits::parse("0111")), wire_verb(Bits::parse("11"))});
}

GrownVehicle grow_vehicle(const Bits& genome, const Lexicon& lexicon) {
  GrownVehicle grown;
  Explanation& story = grown.explanation;
  NetworkGrowth growth;
  for (const Bits& bits : split(genome).words) {
    const Meaning meaning = lexicon.read(bits);
    const auto word = static_cast<int>(story.words.size());
    const int index = growth.network().eyes;
    if (lexicon.verb_name(meaning) != "eye") {
      story.words.push_back(growth.act(lexicon, meaning, word).value_or(WordEffect{}));
    } else if (growth.add_eye()) {
      const std::string place = place_of(grown.plan.eyes[index] = eye_of(meaning));
      story.parts.push_back({"eye", index, fmt::format("eye {}", index), place, word});
      story.words.push_back(acted("eye {} grows {}", index, place));
    } else {
      story.words.push_back(skipped("there are {} eyes already", max_eyes));
    }
  }
  grown.plan.network = growth.network();
  std::ranges::copy(growth.parts(), std::back_inserter(story.parts));
  story.summary = fmt::format("a vehicle with {} eyes, {} neurodes and {} wires", growth.network().eyes,
                              growth.network().neurodes, growth.wire_count());
  return grown;
}

Bits spell_vehicle(const VehiclePlan& plan) {
  const Lexicon lexicon = vehicle_lexicon();
  Sentence sentence;
  for (const Eye& eye : std::span(plan.eyes).first(plan.network.eyes)) {
    const Meaning meaning{.verb = lexicon.find("eye"),
                          .values = {std::signbit(eye.left) ? 1.0 : 0.0, 2 - 2 * std::abs(eye.lean),
                                     eye.ahead, std::abs(eye.left)}};
    sentence.words.push_back(lexicon.write(meaning, fine_steps));
  }
  for (const Meaning& meaning : spell_network(plan.network, lexicon))
    sentence.words.push_back(lexicon.write(meaning, fine_steps));
  return join(sentence);
}

}  // namespace fibra
