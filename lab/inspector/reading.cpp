#include "lab/inspector/reading.hpp"

#include "lab/inspector/instruction.hpp"

namespace fibra {

Reading::Reading(const Recipe& recipe, Bits bits)
    : genome(std::move(bits)),
      lexicon(recipe.lexicon),
      sentence(split(genome)),
      offsets(word_offsets(sentence.words)) {
  for (const Bits& word : sentence.words) meanings.push_back(lexicon.read(word));
  const std::unique_ptr<Species> species = make_species(recipe);
  creature = species->grow(genome);
  explanation = creature->explain();
  unit = species->unit();
}

std::string Reading::instruction(std::size_t word) const { return instruction_text(lexicon, meanings[word]); }

std::string Reading::effect(std::size_t word) const {
  const auto& [kind, text] = explanation.words[word];
  return kind == WordEffect::Kind::Acted     ? text
         : kind == WordEffect::Kind::Skipped ? "skipped: " + text
                                             : "nothing";
}

Bits without_words(Sentence sentence, std::size_t first, std::size_t count) {
  sentence.words.erase(sentence.words.begin() + first, sentence.words.begin() + first + count);
  return join(sentence);
}

}  // namespace fibra
