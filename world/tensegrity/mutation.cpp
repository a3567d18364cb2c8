#include "world/tensegrity/mutation.hpp"

#include <algorithm>

#include "genome/variation.hpp"
#include "world/tensegrity/script.hpp"

namespace fibra {
namespace {

constexpr int most_tries = 20;
constexpr int muscles_on_a_bud = 4;

class BodyMutation {
 public:
  BodyMutation(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings, Random& random)
      : genome_(genome),
        lexicon_(lexicon),
        settings_(settings),
        random_(random),
        sentence_(split(genome)),
        embryo_(shape_body(genome, lexicon, settings)) {}

  // Most random changes miss: the face is taken, or the word lies in a dead limb. So each kind has many
  // tries.
  Bits child() {
    const double kind = random_.unit();
    for (int tries = 0; tries < most_tries; ++tries) {
      Bits changed = kind < 0.3    ? join(with_bud())
                     : kind < 0.35 ? join(with_replica())
                     : kind < 0.47 ? join(without_limb())
                     : kind < 0.82 ? join(with_growth())
                     : kind < 0.93 ? join(with_other_word())
                                   : mutate_bits(genome_, random_);
      if (shape_body(changed, lexicon_, settings_).body.structure != embryo_.body.structure) return changed;
    }
    return genome_;
  }

 private:
  // It is the empty word if the lexicon has no such verb.
  Bits random_word(Act act) {
    const Meaning blank = meaning_of(lexicon_, act);
    return blank.silent() ? Bits() : lexicon_.write(random_meaning(lexicon_, blank.verb, random_));
  }

  // The words from just after a brick's bud up to the climb that leaves it: all of the genome for the egg.
  struct Stretch {
    std::size_t from;
    std::size_t to;
  };

  Stretch random_limb() {
    const int maker = embryo_.body.bricks[random_.below(embryo_.body.bricks.size())].word;
    if (maker == from_egg || embryo_.genes[maker].act != Act::Bud) return {0, sentence_.words.size()};
    std::size_t end = maker + 1;
    for (int depth = 1; end < embryo_.genes.size(); ++end) {
      depth += embryo_.genes[end].act == Act::Bud ? 1 : embryo_.genes[end].act == Act::Climb ? -1 : 0;
      if (depth == 0) break;
    }
    return {static_cast<std::size_t>(maker + 1), end};
  }

  [[nodiscard]] Sentence spliced(std::size_t from, std::size_t to, const std::vector<Bits>& words) const {
    Sentence changed = sentence_;
    const auto at = [&](std::size_t word) {
      return changed.words.begin() + static_cast<std::ptrdiff_t>(word);
    };
    changed.words.insert(changed.words.erase(at(from), at(to)), words.begin(), words.end());
    return changed;
  }

  // It climbs back at once, so that later words act where they did.
  Sentence with_bud() {
    std::vector<Bits> limb{random_word(Act::Bud)};
    for (int i = 0; i < muscles_on_a_bud; ++i) limb.push_back(random_word(Act::Connect));
    limb.push_back(random_word(Act::Climb));
    const std::size_t place = random_limb().from;
    return spliced(place, place, limb);
  }

  Sentence with_replica() {
    const std::size_t place = random_limb().to;
    return spliced(place, place, {random_word(Act::Replicate)});
  }

  Sentence without_limb() {
    const Stretch limb = random_limb();
    return limb.from == 0 ? sentence_
                          : spliced(limb.from - 1, std::min(limb.to + 1, sentence_.words.size()), {});
  }

  // Words of one brick that come later would undo or cap an early one, so these go at the end of its stretch.
  Sentence with_growth() {
    const Stretch limb = random_limb();
    std::size_t place = limb.from;
    const int brick = place < embryo_.genes.size() ? embryo_.genes[place].brick : 0;
    for (std::size_t word = limb.from; word < limb.to; ++word)
      place = embryo_.genes[word].brick == brick ? word : place;
    std::vector<Bits> words(1 + random_.below(3));
    for (Bits& word : words) word = random_word(Act::Grow);
    return spliced(place, place, words);
  }

  Sentence with_other_word() {
    Sentence changed = sentence_;
    mutate_words(changed, lexicon_, Stage::Body, random_);
    return changed;
  }

  const Bits& genome_;
  const Lexicon& lexicon_;
  const BodySettings& settings_;
  Random& random_;
  Sentence sentence_;
  Embryo embryo_;
};

}  // namespace

Bits mutate_body(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings, Random& random) {
  return BodyMutation(genome, lexicon, settings, random).child();
}

Bits mutate_pilot(const Bits& genome, const Lexicon& lexicon, Random& random) {
  Sentence sentence = split(genome);
  std::vector<Bits>& words = sentence.words;
  std::vector<Gene> genes = read_genes(words, lexicon);
  std::erase_if(genes, [](const Gene& gene) { return !shapes_pilot(gene.act); });
  if (!genes.empty() && random.chance(0.4)) {
    const Gene& gene = genes[random.below(genes.size())];
    words[gene.word] =
        random.chance(0.5) ? Bits() : lexicon.write(nudged(lexicon, gene.meaning, 0.15, random));
    return join(sentence);
  }
  for (int tries = 0; tries < 10 * most_tries && !lexicon.verbs().empty(); ++tries) {
    const Meaning meaning =
        random_meaning(lexicon, static_cast<int>(random.below(lexicon.verbs().size())), random);
    const Act act = act_of(lexicon, meaning);
    // Three verbs of the five are the network's, and most of their words would upset a working pilot.
    if (!shapes_pilot(act) || (act == Act::Network && random.chance(0.8))) continue;
    // The last word on a trait counts, and a sensor goes to the brick that is current where its word stands.
    const std::size_t place = act == Act::Sensor ? random.below(words.size() + 1) : words.size();
    words.insert(words.begin() + static_cast<std::ptrdiff_t>(place), lexicon.write(meaning));
    break;
  }
  return join(sentence);
}

Bits without_muscles(const Bits& genome, const Lexicon& lexicon) {
  Sentence sentence = split(genome);
  std::erase_if(sentence.words,
                [&](const Bits& word) { return act_of(lexicon, lexicon.read(word)) == Act::Connect; });
  return join(sentence);
}

Bits with_wave(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings, Random& random) {
  const Sentence sentence = split(genome);
  const Embryo embryo = shape_body(genome, lexicon, settings);
  Script script(embryo, sentence, lexicon);
  script.wire_cables(Act::Connect, 1, max_genome_bits, random);
  script.follow_wave(random);
  return script.genome(sentence);
}

Bits mutate_brain(const Bits& genome, const Lexicon& lexicon, const BodySettings& settings, Random& random) {
  Sentence sentence = split(genome);
  if (random.chance(0.8)) {
    const Embryo embryo = shape_body(genome, lexicon, settings);
    Script script(embryo, sentence, lexicon);
    const double share = 0.05 + 0.5 * random.unit() * random.unit();
    script.wire_cables(Act::Connect, share, max_genome_bits, random);
    for (std::size_t gene = 0; gene < script.genes().size(); ++gene) {
      const Argument* argument = script.amount_argument(gene);
      if (argument != nullptr && random.chance(share))
        script.set_amount(gene, shifted(*argument, script.amount(gene), 0.12 * random.bell()));
    }
    return script.genome(sentence);
  }
  for (std::size_t changes = 1 + random.below(5); changes > 0; --changes)
    mutate_words(sentence, lexicon, Stage::Brain, random);
  return join(sentence);
}

}  // namespace fibra
