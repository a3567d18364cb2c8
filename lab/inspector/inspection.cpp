#include "lab/inspector/inspection.hpp"

namespace fibra {
namespace {

Judgement held_out(const Reading& reading, const Progress& progress) {
  return judge(*reading.creature, held_out_seeds(), progress.stop);
}

Contrast contrast(const Reading& reading, const std::string& name, const Reading& other,
                  const Progress& progress) {
  return {name,
          other,
          align_words(reading, other),
          changed_parts(reading.explanation, other.explanation),
          held_out(reading, progress),
          held_out(other, progress)};
}

Bits with_flip(Bits genome, std::size_t bit) {
  if (bit >= genome.size()) refuse("--flip {}: the genome has {} bits, counted from 0", bit, genome.size());
  genome.flip(bit);
  return genome;
}

void shorten(Inspection& inspection, const Progress& progress) {
  Reading& reading = inspection.reading;
  const Recipe recipe = inspection.subject.recipe;
  Reading shorter(recipe, minimise(recipe, reading, progress));
  inspection.minimised = {reading.genome.size(), reading.size(), held_out(reading, progress),
                          held_out(shorter, progress)};
  // It is a new genome, with no champion's scores and no place in a run.
  inspection.subject = {inspection.subject.name + ", minimised", shorter.genome, recipe};
  reading = std::move(shorter);
}

}  // namespace

Inspection inspect(const Subject& subject, const Questions& questions, const Progress& progress) {
  if (questions.flip && questions.minimise)
    refuse("--flip counts the bits of the genome as it is; drop --minimise");
  Inspection inspection{subject, Reading(subject.recipe, subject.genome)};
  if (questions.minimise) shorten(inspection, progress);
  const Reading& reading = inspection.reading;
  if (const auto& bit = questions.flip) {
    inspection.flipped = contrast(reading, fmt::format("bit {} flipped", *bit),
                                  Reading(subject.recipe, with_flip(reading.genome, *bit)), progress);
  }
  if (const auto& other = questions.against) {
    inspection.against = contrast(reading, other->name, Reading(other->recipe, other->genome), progress);
  }
  if (questions.knockout) inspection.knockout = knock_out(subject.recipe, reading, progress);
  return inspection;
}

}  // namespace fibra
