// All that `decode` can find out about one subject.
#pragma once

#include <optional>

#include "lab/inspector/difference.hpp"
#include "lab/inspector/knockout.hpp"
#include "lab/subject/subject.hpp"

namespace fibra {

// The subject beside another genome. Scores are on the held-out trials.
struct Contrast {
  std::string name;  // of the other
  Reading other;
  std::vector<WordPair> words;
  std::vector<PartChange> parts;
  Judgement before;
  Judgement after;
};

struct Minimised {
  std::size_t bits_before = 0;
  std::size_t words_before = 0;
  Judgement before;  // on the held-out trials, which had no say in it
  Judgement after;
};

struct Questions {
  bool minimise = false;  // the other questions are then about the shorter genome
  bool knockout = false;
  std::optional<std::size_t> flip;  // a bit, counted from 0
  std::optional<Subject> against;
};

struct Inspection {
  Subject subject;
  Reading reading;
  std::optional<Minimised> minimised;
  std::optional<Knockout> knockout;
  std::optional<Contrast> flipped;
  std::optional<Contrast> against;
};

[[nodiscard]] Inspection inspect(const Subject& subject, const Questions& questions,
                                 const Progress& progress = {});

}  // namespace fibra
