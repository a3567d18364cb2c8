#include "lab/inspector/flip_study.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/statistics.hpp"
#include "lab/inspector/difference.hpp"
#include "lab/inspector/tree_code.hpp"

namespace fibra {
namespace {

// A way to keep a genome as bits. Growth reads only the delimiter code, so `express` translates back.
struct Code {
  std::string name;
  std::function<Bits(const Bits& genome)> store;
  std::function<Bits(const Bits& stored)> express;
};

Code tree_code(const Lexicon& lexicon) {
  const TreeCode tree(lexicon);
  const auto store = [=](const Bits& genome) {
    std::vector<Meaning> meanings;
    for (const Bits& word : split(genome).words) meanings.push_back(lexicon.read(word));
    return tree.encode(meanings);
  };
  const auto express = [=](const Bits& stored) {
    constexpr int finer_than_its_levels = 1024;
    Sentence sentence;
    for (const Meaning& meaning : tree.decode(stored))
      sentence.words.push_back(lexicon.write(meaning, finer_than_its_levels));
    return join(sentence);
  };
  return {"binary tree", store, express};
}

double changed_words(const Reading& before, const Reading& after) {
  const auto spoken = [](const Reading& reading) {
    std::vector<Token> tokens;
    for (const Meaning& meaning : reading.meanings) {
      if (!meaning.silent()) tokens.emplace_back(reading.lexicon, meaning);
    }
    return tokens;
  };
  const std::vector<WordPair> pairs = align(spoken(before), spoken(after));
  return pairs.size() - std::ranges::count(pairs, WordPair::Kind::Same, &WordPair::kind);
}

FlipEffects study_code(const Code& code, const Recipe& recipe, std::span<const Bits> genomes,
                       std::size_t flips, std::uint64_t seed, const Progress& progress) {
  std::vector<double> words(flips);
  std::vector<double> parts(flips);
  std::vector<double> scores(flips);
  std::vector<double> costs(flips);
  const std::vector<std::uint64_t> trials = selection_seeds(seed, -1, static_cast<int>(flips));
  do_all(flips, "flips in the " + code.name + " code", progress, [&](std::size_t flip) {
    const auto score = [&](const Reading& reading) {
      return judge(*reading.creature, {&trials[flip], 1}, progress.stop).score;
    };
    Bits stored = code.store(genomes[flip % genomes.size()]);
    const Reading before(recipe, code.express(stored));
    if (!stored.empty()) stored.flip(draw(seed, flip, 1) % stored.size());
    const Reading after(recipe, code.express(stored));
    words[flip] = changed_words(before, after);
    parts[flip] = changed_parts(before.explanation, after.explanation).size();
    scores[flip] = score(before);
    costs[flip] = words[flip] == 0 ? 0 : scores[flip] - score(after);
  });
  return {code.name,
          estimate(words),
          static_cast<int>(std::ranges::max(words)),
          estimate(parts),
          static_cast<double>(std::ranges::count(parts, 0.0)) / flips,
          mean(scores),
          estimate(costs)};
}

}  // namespace

std::vector<FlipEffects> study_flips(const Recipe& recipe, std::span<const Bits> genomes, std::size_t flips,
                                     std::uint64_t seed, const Progress& progress) {
  if (flips == 0 || recipe.lexicon.verbs().empty()) return {};
  const Code delimiter{"delimiter", std::identity(), std::identity()};
  return {study_code(delimiter, recipe, genomes, flips, seed, progress),
          study_code(tree_code(recipe.lexicon), recipe, genomes, flips, seed, progress)};
}

}  // namespace fibra
