#include "world/tensegrity/script.hpp"

#include <algorithm>
#include <numeric>

#include "embryology/wiring.hpp"
#include "genome/variation.hpp"

namespace fibra {
namespace {

constexpr int tries_for_a_cable = 12;

bool is_brain_word(const Gene& gene, const Lexicon& lexicon) {
  return gene.act != Act::Nothing && lexicon.stage(gene.meaning) == Stage::Brain;
}

}  // namespace

Script::Script(const Embryo& embryo, const Sentence& sentence, const Lexicon& lexicon)
    : embryo_(&embryo), lexicon_(&lexicon) {
  const std::vector<bool> matters = shapes_brain(embryo.genes, embryo.body);
  for (const Gene& gene : embryo.genes) {
    if (!matters[gene.word]) continue;
    genes_.push_back(gene);
    words_.push_back(sentence.words[gene.word]);
  }
  // Without a word for the tempo, a brood could never change it.
  Meaning tempo = meaning_of(lexicon, Act::TuneTempo);
  if (!tempo.silent() && std::ranges::count(genes_, Act::TuneTempo, &Gene::act) == 0) {
    tempo.values[0] = Brain().tempo;
    genes_.insert(genes_.begin(), {Act::TuneTempo});
    words_.emplace(words_.begin());
    write(0, tempo);
  }
  forget_sources();
}

void Script::forget_sources() {
  sources_.resize(genes_.size());
  std::iota(sources_.begin(), sources_.end(), 0);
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

double Script::amount(std::size_t gene) const {
  const Meaning& meaning = genes_[gene].meaning;
  return meaning.values.at(lexicon_->arguments(meaning).size() - 1);
}

void Script::set_amount(std::size_t gene, double value) {
  Meaning meaning = genes_[gene].meaning;
  meaning.values.at(lexicon_->arguments(meaning).size() - 1) = value;
  write(gene, meaning);
}

void Script::write(std::size_t gene, const Meaning& meaning) {
  words_[gene] = lexicon_->write(meaning);
  genes_[gene].meaning = lexicon_->read(words_[gene]);
}

// Its place is just after the word that made its brick current. A brick that only a replicate made has none.
std::optional<Gene> Script::gene_for_cable(Act act, Random& random) const {
  const Body& body = embryo_->body;
  const int brick = static_cast<int>(random.below(body.bricks.size()));
  const int maker = body.bricks[brick].word;
  if (maker != from_egg && embryo_->genes[maker].act != Act::Bud) return std::nullopt;
  Gene gene{act, random_meaning(*lexicon_, meaning_of(*lexicon_, act).verb, random), maker + 1, brick};
  if (act == Act::Sense) gene.meaning.values = {gene.meaning.values[0], 0, gene.meaning.values[2], 0};
  const int slot = slot_of(gene, body);
  if (slot < 0 || body.bricks[brick].cables[slot] < 0) return std::nullopt;
  const auto same = [&](const Gene& other) {
    return other.act == act && other.brick == brick && slot_of(other, body) == slot &&
           other.meaning.pick(2) == gene.meaning.pick(2);
  };
  return std::ranges::any_of(genes_, same) ? std::nullopt : std::optional(gene);
}

void Script::add_random(Act act, Random& random) {
  if (meaning_of(*lexicon_, act).silent()) return;
  for (int tries = 0; tries < tries_for_a_cable; ++tries) {
    const std::optional<Gene> gene = gene_for_cable(act, random);
    if (!gene) continue;
    const auto place = std::ranges::lower_bound(genes_, gene->word, {}, &Gene::word) - genes_.begin();
    genes_.insert(genes_.begin() + place, *gene);
    words_.emplace(words_.begin() + place);
    sources_.insert(sources_.begin() + place, -1);
    write(place, gene->meaning);
    return;
  }
}

void Script::remove_random(Act act, Random& random) {
  if (genes_.empty()) return;
  const auto index = static_cast<std::ptrdiff_t>(random.below(genes_.size()));
  if (genes_[index].act != act) return;
  genes_.erase(genes_.begin() + index);
  words_.erase(words_.begin() + index);
  sources_.erase(sources_.begin() + index);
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
