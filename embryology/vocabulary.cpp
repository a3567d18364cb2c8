#include "embryology/vocabulary.hpp"

#include <algorithm>

#include "embryology/network_growth.hpp"

namespace fibra {
namespace {

struct Spelling {
  Act act;
  std::string_view verb;
  std::string_view trait;
};

constexpr Spelling spellings[] = {
    {Act::Connect, "connect"},
    {Act::Sense, "sense"},
    {Act::Grow, "grow"},
    {Act::Climb, "climb"},
    {Act::Bud, "bud"},
    {Act::Brace, "brace"},
    {Act::Replicate, "replicate"},
    {Act::TuneTempo, "tune", "tempo"},
    {Act::TuneTension, "tune", "tension"},
    {Act::TuneEgg, "tune", "egg"},
    {Act::Sensor, "sensor"},
    {Act::Network, "wire"},
    {Act::Network, "bias"},
    {Act::Network, "neurode"},
    {Act::TuneController, "tune", "controller"},
    {Act::TuneGain, "tune", "gain"},
    {Act::TuneSmoothing, "tune", "smoothing"},
    {Act::TuneReach, "tune", "reach"},
    {Act::TuneThreshold, "tune", "threshold"},
};

Argument pick(std::string name, int count) { return {.name = std::move(name), .count = count}; }

Argument named_pick(std::string name, std::vector<std::string> names) {
  const auto count = static_cast<int>(names.size());
  return {.name = std::move(name), .count = count, .names = std::move(names)};
}

Argument amount(std::string name, double low, double high, std::string unit = "") {
  return {.name = std::move(name), .low = low, .high = high, .unit = std::move(unit)};
}

Argument phase(std::string name) { return {.name = std::move(name), .cyclic = true, .unit = "turns"}; }

}  // namespace

Lexicon tensegrity_lexicon(const BodySettings& body, const MuscleSettings& muscles) {
  constexpr int most_slots = 36;  // a six-bar's 24 cables and the 12 of its join
  const int slots =
      body.egg == Egg::Stored ? std::max(1, static_cast<int>(body.stored_egg.cables.size())) : most_slots;
  const int ends = std::max(12, 2 * body.stored_egg.bar_count());
  const std::vector<std::string> kinds{"prism", "six-bar"};
  // A range cannot be empty. With one tempo allowed, growth clamps to it.
  const double fastest = std::max(widen(muscles.max_tempo), widen(muscles.min_tempo) + 1e-3);
  return Lexicon({
      {"connect", Bits::parse("11"), Stage::Brain, {pick("cable", slots), phase("phase")}},
      {"grow",
       Bits::parse("101"),
       Stage::Body,
       {named_pick("part", {"0", "1", "2", "3", "4", "5", "brick"}),
        named_pick("way", {"shorter", "longer"})}},
      {"climb", Bits::parse("01"), Stage::Body},
      {"sense",
       Bits::parse("01111"),
       Stage::Brain,
       {pick("cable", slots), named_pick("output", {"turn", "step"}), named_pick("way", {"shift", "swing"}),
        amount("weight", -1, 1)}},
      {"bud", Bits::parse("01101"), Stage::Body, {pick("face", 8), named_pick("kind", kinds)}},
      {"tune",
       Bits::parse("01011"),
       Stage::Brain,
       {},
       {{amount("tempo", widen(muscles.min_tempo), fastest, "Hz"), Stage::Brain},
        {amount("tension", 0.14, 0.26), Stage::Body},
        {named_pick("egg", kinds), Stage::Body},
        {named_pick("controller", controller_names), Stage::Brain},
        {amount("gain", 0.25, 3), Stage::Brain},
        {amount("smoothing", 0, 0.6, "s"), Stage::Brain},
        {amount("reach", 0, 3), Stage::Brain},
        {amount("threshold", 0, 0.1), Stage::Brain}}},
      {"brace", Bits::parse("0101011"), Stage::Body, {pick("joint", 12), pick("neighbour", 3)}},
      {"replicate", Bits::parse("01010101"), Stage::Body, {pick("face", 8), phase("lag")}},
      {"sensor", Bits::parse("0111011"), Stage::Brain, {pick("sensor", max_sensors), pick("joint", ends)}},
      wire_verb(Bits::parse("011101011")),
      bias_verb(Bits::parse("01110101011")),
      neurode_verb(Bits::parse("011101010101")),
  });
}

Act act_of(const Lexicon& lexicon, const Meaning& meaning) {
  if (meaning.silent()) return Act::Nothing;
  for (const Spelling& spelling : spellings) {
    if (spelling.verb == lexicon.verb_name(meaning) && spelling.trait == lexicon.trait_name(meaning))
      return spelling.act;
  }
  return Act::Nothing;
}

std::vector<Gene> read_genes(std::span<const Bits> words, const Lexicon& lexicon) {
  std::vector<Gene> genes;
  genes.reserve(words.size());
  for (const Bits& word : words) {
    const Meaning meaning = lexicon.read(word);
    genes.push_back({act_of(lexicon, meaning), meaning, static_cast<int>(genes.size())});
  }
  return genes;
}

Meaning meaning_of(const Lexicon& lexicon, Act act) {
  for (int verb = 0; verb < lexicon.verbs().size(); ++verb) {
    const int traits = static_cast<int>(lexicon.verbs()[verb].traits.size());
    for (int trait = traits == 0 ? Meaning::none : 0; trait < traits; ++trait) {
      if (const Meaning meaning{verb, trait}; act_of(lexicon, meaning) == act) return meaning;
    }
  }
  return {};
}

}  // namespace fibra
