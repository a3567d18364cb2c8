#include "genome/variation.hpp"

#include <algorithm>
#include <cmath>

namespace fibra {
namespace {

constexpr std::size_t longest_duplicate = 32;
constexpr double nudge_spread = 0.12;

double random_value(const Argument& argument, Random& random) {
  if (argument.count > 0) return static_cast<double>(random.below(argument.count));
  return argument.low + random.unit() * (argument.high - argument.low);
}

// Each verb is as likely as it is in random bits, among those of the stage.
std::optional<Meaning> random_word(const Lexicon& lexicon, std::optional<Stage> stage, Random& random) {
  std::optional<Meaning> chosen;
  double total = 0;
  for (int verb = 0; verb < lexicon.verbs().size(); ++verb) {
    const Meaning meaning = random_meaning(lexicon, verb, random);
    if (stage && lexicon.stage(meaning) != *stage) continue;
    total += lexicon.share(verb);
    if (random.chance(lexicon.share(verb) / total)) chosen = meaning;
  }
  return chosen;
}

}  // namespace

Bits random_bits(std::size_t size, Random& random) {
  std::string bytes;
  while (bytes.size() * 8 < size) bytes.push_back(static_cast<char>(random.bits()));
  return Bits::from_bytes(bytes, size);
}

Bits mutate_bits(const Bits& genome, Random& random) {
  if (genome.empty()) return random_bits(1, random);
  const std::size_t at = random.below(genome.size());
  const double kind = random.unit();
  if (kind < 0.15) return splice(genome, at, at, random_bits(1, random));
  if (kind < 0.3) return splice(genome, at, at + 1, {});
  if (kind < 0.4) {
    const std::size_t end = std::min(genome.size(), at + 1 + random.below(longest_duplicate));
    return splice(genome, at, at, genome.slice(at, end));
  }
  Bits flipped = genome;
  flipped.flip(at);
  return flipped;
}

Meaning random_meaning(const Lexicon& lexicon, int verb, Random& random) {
  Meaning meaning{.verb = verb};
  const std::size_t traits = lexicon.verbs().at(verb).traits.size();
  if (traits > 0) meaning.trait = static_cast<int>(random.below(traits));
  std::size_t index = 0;
  for (const Argument& argument : lexicon.arguments(meaning))
    meaning.values.at(index++) = random_value(argument, random);
  return meaning;
}

double shifted(const Argument& amount, double value, double by) {
  const double range = amount.high - amount.low;
  const double share = (value - amount.low) / range + by;
  return amount.low + range * (amount.cyclic ? share - std::floor(share) : std::clamp(share, 0.0, 1.0));
}

Meaning nudged(const Lexicon& lexicon, Meaning meaning, double spread, Random& random) {
  const std::span<const Argument> arguments = lexicon.arguments(meaning);
  if (arguments.empty()) return meaning;
  if (arguments.back().count == 0) {
    double& amount = meaning.values.at(arguments.size() - 1);
    amount = shifted(arguments.back(), amount, spread * random.bell());
  } else {
    const std::size_t index = random.below(arguments.size());
    const int count = arguments[index].count;
    const auto step = 1 + static_cast<int>(random.below(std::max(count - 1, 1)));
    meaning.values.at(index) = (meaning.pick(static_cast<int>(index)) + step) % count;
  }
  return meaning;
}

void mutate_words(Sentence& sentence, const Lexicon& lexicon, std::optional<Stage> stage, Random& random) {
  std::vector<Bits>& words = sentence.words;
  std::vector<std::size_t> candidates;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Meaning meaning = lexicon.read(words[i]);
    if (!meaning.silent() && (!stage || lexicon.stage(meaning) == *stage)) candidates.push_back(i);
  }
  const double kind = random.unit();
  if (candidates.empty() || kind < 0.3) {
    const auto place = words.begin() + static_cast<std::ptrdiff_t>(random.below(words.size() + 1));
    if (const auto meaning = random_word(lexicon, stage, random))
      words.insert(place, lexicon.write(*meaning));
    return;
  }
  const auto word = words.begin() + static_cast<std::ptrdiff_t>(candidates[random.below(candidates.size())]);
  if (kind < 0.5) {
    words.erase(word);
  } else {
    *word = lexicon.write(nudged(lexicon, lexicon.read(*word), nudge_spread, random));
  }
}

Bits crossover(const Bits& first, const Bits& second, Random& random) {
  Sentence child = split(first);
  const Sentence rest = split(second);
  const double share = random.unit();
  const auto cut = [&](const Sentence& sentence) {
    return std::lround(share * static_cast<double>(sentence.words.size()));
  };
  child.words.resize(cut(child));
  child.words.insert(child.words.end(), rest.words.begin() + cut(rest), rest.words.end());
  child.ending = rest.ending;
  return join(child);
}

}  // namespace fibra
