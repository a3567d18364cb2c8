#include "world/tensegrity/script.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "embryology/wiring.hpp"
#include "genome/variation.hpp"
#include "world/tensegrity/body_wave.hpp"

namespace fibra {
namespace {

bool is_brain_word(const Gene& gene, const Lexicon& lexicon) {
  return gene.act != Act::Nothing && lexicon.stage(gene.meaning) == Stage::Brain;
}

}  // namespace

Script::Script(const Embryo& embryo, const Sentence& sentence, const Lexicon& lexicon)
    : embryo_(&embryo), lexicon_(&lexicon) {
  const std::vector<bool> matters = shapes_brain(embryo.genes, embryo.body);
  std::map<std::array<int, 5>, int> last_word;
  for (const Gene& gene : embryo.genes) {
    if (matters[gene.word] && wires_cable(gene.act)) last_word[target_of(gene)] = gene.word;
  }
  for (const Gene& gene : embryo.genes) {
    if (!matters[gene.word] || (wires_cable(gene.act) && last_word[target_of(gene)] != gene.word)) continue;
    insert(genes_.size(), gene, sentence.words[gene.word]);
  }
  // Without a word for the tempo, a brood could never change it.
  Meaning tempo = meaning_of(lexicon, Act::TuneTempo);
  if (!tempo.silent() && std::ranges::count(genes_, Act::TuneTempo, &Gene::act) == 0) {
    tempo.values[0] = Brain().tempo;
    insert(0, {Act::TuneTempo}, lexicon.write(tempo));
  }
}

void Script::insert(std::size_t place, const Gene& gene, const Bits& word, bool added) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  const Meaning meaning = lexicon_->read(word);
  genes_.insert(genes_.begin() + offset, {gene.act, meaning, gene.word, gene.brick});
  words_.insert(words_.begin() + offset, word);
  added_.insert(added_.begin() + offset, added);
  amounts_.insert(amounts_.begin() + offset, meaning.values.at(lexicon_->arguments(meaning).size() - 1));
}

std::size_t Script::bits() const {
  std::size_t total = 0;
  for (const Bits& word : words_) total += word.size() + 2;
  return total;
}

const Argument* Script::amount_argument(std::size_t gene) const {
  if (!is_brain_word(genes_[gene], *lexicon_)) return nullptr;
  const Argument& last = lexicon_->arguments(genes_[gene].meaning).back();
  return last.count == 0 ? &last : nullptr;
}

Meaning Script::nudged(std::size_t gene, double by) const {
  Meaning meaning = genes_[gene].meaning;
  const std::span<const Argument> arguments = lexicon_->arguments(meaning);
  meaning.values.at(arguments.size() - 1) = shifted(arguments.back(), amounts_[gene], by);
  return meaning;
}

void Script::set_amount(std::size_t gene, double value) {
  Meaning& meaning = genes_[gene].meaning;
  amounts_[gene] = meaning.values.at(lexicon_->arguments(meaning).size() - 1) = value;
  words_[gene] = lexicon_->write(meaning);
  meaning = lexicon_->read(words_[gene]);
}

std::array<int, 5> Script::target_of(const Gene& gene) const {
  const bool sense = gene.act == Act::Sense;
  return {static_cast<int>(gene.act), gene.brick, slot_of(gene, embryo_->body),
          sense ? gene.meaning.pick(1) : 0, sense ? gene.meaning.pick(2) : 0};
}

int Script::wire_cables(Act act, double chance, std::size_t most_bits, Random& random) {
  Meaning meaning = meaning_of(*lexicon_, act);
  if (meaning.silent()) return 0;
  std::set<std::array<int, 5>> taken;
  for (const Gene& gene : genes_) {
    if (gene.act == act) taken.insert(target_of(gene));
  }
  const std::size_t before = genes_.size();
  const std::span<const Argument> arguments = lexicon_->arguments(meaning);
  std::size_t length = bits();
  for (int index = 0; index < embryo_->body.bricks.size(); ++index) {
    // New words go just after the one that made their brick current. A replica has none, and follows its
    // original.
    const Brick& brick = embryo_->body.bricks[index];
    if (brick.word != from_egg && embryo_->genes[brick.word].act != Act::Bud) continue;
    for (int slot = 0; slot < std::min<int>(static_cast<int>(brick.cables.size()), arguments[0].count);
         ++slot) {
      for (int way = 0; way < (act == Act::Sense ? 2 : 1); ++way) {
        meaning.values = {static_cast<double>(slot), act == Act::Sense ? 0 : random.unit(),
                          static_cast<double>(way), 0};
        const Gene gene{act, meaning, brick.word + 1, index};
        if (brick.cables[slot] < 0 || length >= most_bits || taken.contains(target_of(gene)) ||
            !random.chance(chance))
          continue;
        const Bits word = lexicon_->write(meaning);
        insert(std::ranges::lower_bound(genes_, gene.word, {}, &Gene::word) - genes_.begin(), gene, word,
               true);
        length += word.size() + 2;
      }
    }
  }
  return static_cast<int>(genes_.size() - before);
}

void Script::follow_wave(Random& random) {
  const Body& body = embryo_->body;
  const BodyWave wave(body.structure, random);
  int added_less_inherited = 0;
  for (std::size_t index = 0; index < genes_.size(); ++index) {
    const Gene& gene = genes_[index];
    if (gene.act != Act::Connect) continue;
    added_less_inherited += added_[index] ? 1 : -1;
    if (!added_[index]) continue;
    const int cable = body.bricks[gene.brick].cables[slot_of(gene, body)];
    set_amount(index, wave.phase_of(body.structure.cables[cable]));
  }
  for (std::size_t index = 0; added_less_inherited > 0 && index < genes_.size(); ++index) {
    const Argument* tempo = genes_[index].act == Act::TuneTempo ? amount_argument(index) : nullptr;
    // Most good gaits are quick.
    if (tempo != nullptr)
      set_amount(index, tempo->high - (tempo->high - tempo->low) * 0.6 * random.unit() * random.unit());
  }
}

Bits Script::genome(const Sentence& sentence) const {
  const std::vector<bool> lifted = shapes_brain(embryo_->genes, embryo_->body);
  Sentence merged;
  std::size_t next = 0;
  for (std::size_t word = 0; word <= sentence.words.size(); ++word) {
    for (; next < genes_.size() && genes_[next].word == word; ++next) {
      if (is_brain_word(genes_[next], *lexicon_)) merged.words.push_back(words_[next]);
    }
    if (word == sentence.words.size()) break;
    // Brain words that did nothing stay, for the day when a change of the body wakes them.
    const Gene& gene = embryo_->genes[word];
    if (!lifted[word] || !is_brain_word(gene, *lexicon_)) merged.words.push_back(sentence.words[word]);
  }
  return join(merged);
}

}  // namespace fibra
