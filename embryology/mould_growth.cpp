#include "embryology/mould_growth.hpp"

#include <cmath>

#include "genome/words.hpp"

#include "embryology/effects.hpp"

namespace fibra {
namespace {

Trait amount(std::string name, double low, double high, std::string unit = "") {
  return {{.name = std::move(name), .low = low, .high = high, .unit = std::move(unit)}};
}

Trait toggle(std::string name) { return {{.name = std::move(name), .count = 2, .names = {"off", "on"}}}; }

Verb verb(std::string name, std::string_view prefix, std::vector<Trait> traits) {
  return {.name = std::move(name), .prefix = Bits::parse(prefix), .traits = std::move(traits)};
}

// A setting keeps its type.
Value set_to(const Value& old, double said) {
  if (std::holds_alternative<bool>(old)) return said > 0;
  if (std::holds_alternative<std::int64_t>(old)) return static_cast<std::int64_t>(std::llround(said));
  return widen(static_cast<float>(said));
}

std::string state_of(const Value& value, const Argument& trait) {
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
  const auto* number = std::get_if<double>(&value);
  const std::string text = number != nullptr ? fmt::format("{:.4g}", *number) : to_text(value);
  return trait.unit.empty() ? text : text + " " + trait.unit;
}

}  // namespace

Lexicon slime_lexicon() {
  return Lexicon(
      {verb("sense", "11",
            {amount("sensor_degrees", 0, 120, "degrees"), amount("sensor_offset", 1, 30, "cells")}),
       verb("move", "101",
            {amount("rotation_degrees", 0, 120, "degrees"), amount("step", 0.25, 3, "cells"),
             toggle("jones_rule")}),
       verb("mark", "011", {amount("deposit", 0.2, 20), amount("decay", 0.01, 0.6)})});
}

Lexicon physarum_lexicon() {
  const auto turn = [](const char* name) { return amount(name, -120, 120, "degrees"); };
  const auto step = [](const char* name) { return amount(name, 0, 2, "cells"); };
  return Lexicon({verb("sense", "101",
                       {amount("farsight", 1, 30, "cells"), amount("deviation_degrees", 0, 120, "degrees"),
                        amount("significant", 0, 64), amount("range_low", 0, 255),
                        amount("range_high", 0, 255), toggle("too_much_case"), toggle("too_few_case")}),
                  verb("move", "11",
                       {turn("base_degrees"), step("base_step"), turn("indifferent_degrees"),
                        step("indifferent_step"), turn("too_much_degrees"), step("too_much_step"),
                        turn("too_few_degrees"), step("too_few_step"), amount("speed", 0.25, 1.5)}),
                  verb("mark", "011", {amount("deposit", 0, 128), amount("decrease", 0, 32)})});
}

GrownMould grow_mould(const Bits& genome, const Lexicon& lexicon, const std::string& species, Settings egg) {
  GrownMould grown{std::move(egg)};
  Explanation& story = grown.explanation;
  const auto setting = [&](const Argument& trait) -> Value& {
    return grown.rule.at(species + "." + trait.name);
  };
  std::map<std::string, int> deciding_word;
  const std::vector<Bits> words = split(genome).words;
  story.words.resize(words.size());
  for (auto word = static_cast<int>(words.size()) - 1; word >= 0; --word) {
    const Meaning meaning = lexicon.read(words[word]);
    if (meaning.silent()) continue;
    const Argument& trait = lexicon.arguments(meaning).front();
    if (!deciding_word.try_emplace(trait.name, word).second) {
      story.words[word] = skipped("a later word sets {}", trait.name);
      continue;
    }
    setting(trait) = set_to(setting(trait), meaning.values[0]);
    story.words[word] = acted("{} becomes {}", trait.name, state_of(setting(trait), trait));
  }
  for (const Verb& row : lexicon.verbs()) {
    for (const Trait& trait : row.traits) {
      const auto word = deciding_word.find(trait.value.name);
      story.parts.push_back({"trait", static_cast<int>(story.parts.size()), trait.value.name,
                             state_of(setting(trait.value), trait.value),
                             word == deciding_word.end() ? from_egg : word->second});
    }
  }
  story.summary = fmt::format("a {} with {} of its {} traits set by words", species, deciding_word.size(),
                              story.parts.size());
  return grown;
}

}  // namespace fibra
