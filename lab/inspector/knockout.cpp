#include "lab/inspector/knockout.hpp"

#include <algorithm>

#include "base/statistics.hpp"
#include "lab/inspector/difference.hpp"

namespace fibra {
namespace {

// Most words that are needed show it in a few trials, and then the rest are not run.
constexpr std::size_t first_look_trials = 4;
constexpr double first_look_share = 0.85;

std::vector<std::size_t> acting_words(const Reading& reading) {
  std::vector<std::size_t> words;
  for (std::size_t word = 0; word < reading.size(); ++word) {
    if (reading.acts(word)) words.push_back(word);
  }
  if (words.size() > max_tested_words) {
    refuse(
        "{} words of this genome act, and at most {} can be knocked out; use a shorter genome or, for a "
        "page, "
        "--no-knockout",
        words.size(), max_tested_words);
  }
  return words;
}

class Minimiser {
 public:
  Minimiser(const Recipe& recipe, const Reading& whole, const StopFlag& stop)
      : recipe_(recipe),
        stop_(stop),
        kept_(whole),
        floor_((1 - minimise_tolerance) * judge(*whole.creature, seeds_, stop).score) {}

  [[nodiscard]] const Reading& kept() const { return kept_; }

  bool drop_if_idle(const Bits& shorter) {
    Reading candidate(recipe_, shorter);
    if (!same_creature(candidate)) return false;
    kept_ = std::move(candidate);
    return true;
  }

  bool drop_if_needless(const Bits& shorter) {
    Reading candidate(recipe_, shorter);
    if (!same_creature(candidate) && !scores_enough(*candidate.creature)) return false;
    kept_ = std::move(candidate);
    return true;
  }

 private:
  // Parts are shown rounded, so a trial has the last word.
  [[nodiscard]] bool same_creature(const Reading& candidate) const {
    return changed_parts(kept_.explanation, candidate.explanation).empty() &&
           candidate.creature->trial(seeds_[0], stop_).score == kept_.creature->trial(seeds_[0], stop_).score;
  }

  [[nodiscard]] bool scores_enough(const Creature& creature) const {
    const Judgement first = judge(creature, std::span(seeds_).first(first_look_trials), stop_);
    if (first.score < first_look_share * floor_) return false;
    std::vector<double> scores = judge(creature, std::span(seeds_).subspan(first_look_trials), stop_).scores;
    scores.insert(scores.end(), first.scores.begin(), first.scores.end());
    return mean(scores) >= floor_;
  }

  const Recipe& recipe_;
  const StopFlag& stop_;
  // Not the record trials: a champion was chosen for its luck on those, which no shorter genome shares.
  std::vector<std::uint64_t> seeds_ = selection_seeds(0, -1, fixed_trial_count);
  Reading kept_;
  double floor_;
};

}  // namespace

Estimate estimate(std::span<const double> values) { return {mean(values), standard_error(values)}; }

Estimate gain(const Judgement& before, const Judgement& after) {
  std::vector<double> gains(before.scores.size());
  std::ranges::transform(after.scores, before.scores, gains.begin(), std::minus());
  return estimate(gains);
}

Knockout knock_out(const Recipe& recipe, const Reading& reading, const Progress& progress) {
  const std::vector<std::size_t> tested = acting_words(reading);
  const std::unique_ptr<Species> species = make_species(recipe);
  Knockout knockout{judge(*reading.creature, held_out_seeds(), progress.stop)};
  knockout.words.assign(reading.size(), {knockout.whole.score});
  do_all(tested.size(), "words knocked out", progress, [&](std::size_t i) {
    const auto creature = species->grow(without_words(reading.sentence, tested[i]));
    const Judgement without = judge(*creature, knockout.whole.seeds, progress.stop);
    knockout.words[tested[i]] = {without.score, gain(without, knockout.whole)};
  });
  return knockout;
}

Bits minimise(const Recipe& recipe, const Reading& reading, const Progress& progress) {
  Sentence acting;
  for (const std::size_t word : acting_words(reading)) acting.words.push_back(reading.sentence.words[word]);
  Minimiser minimiser(recipe, reading, progress.stop);
  minimiser.drop_if_idle(join(acting));
  const Reading& kept = minimiser.kept();
  for (std::size_t pass = 1, size = 0; size != kept.size(); ++pass) {
    size = kept.size();
    // Backwards, because a word can change what later words do, and hardly ever what earlier ones do.
    for (std::size_t word = size; word-- > 0;) {
      progress.show(1 - static_cast<double>(word) / size,
                    fmt::format("pass {}, {} words kept", pass, kept.size()));
      if (minimiser.drop_if_needless(without_words(kept.sentence, word))) continue;
      // Two words may undo each other, as a dead limb's bud and climb do.
      if (word + 1 < kept.size()) minimiser.drop_if_idle(without_words(kept.sentence, word, 2));
    }
  }
  return kept.genome;
}

}  // namespace fibra
