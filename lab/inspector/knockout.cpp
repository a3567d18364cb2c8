#include "lab/inspector/knockout.hpp"

#include <algorithm>
#include <map>

#include "base/hash.hpp"
#include "base/statistics.hpp"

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
        "page, --no-knockout",
        words.size(), max_tested_words);
  }
  return words;
}

// Creatures that look alike may still differ, since parts are shown rounded. One trial has the last word.
std::uint64_t look_of(const Explanation& explanation) {
  Digest digest;
  for (const Part& part : explanation.parts) digest.add(part.name).add(part.state);
  return digest.add(explanation.summary).value();
}

// Judges a creature, unless it proves to be one of the look-alikes that are judged already.
const Judgement& judge_once(const Creature& creature, std::vector<Judgement>& alike, const StopFlag& stop) {
  const std::vector<std::uint64_t> seeds = held_out_seeds();
  if (!alike.empty()) {
    const double first = judge(creature, std::span(seeds).first(1), stop).score;
    for (const Judgement& known : alike) {
      if (known.scores[0] == first) return known;
    }
  }
  return alike.emplace_back(judge(creature, seeds, stop));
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
  [[nodiscard]] bool same_creature(const Reading& candidate) const {
    return look_of(candidate.explanation) == look_of(kept_.explanation) &&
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

Knockout knock_out(const Recipe& recipe, const Reading& reading, const Progress& progress) {
  const std::vector<std::size_t> tested = acting_words(reading);
  const std::unique_ptr<Species> species = make_species(recipe);
  Knockout knockout{judge(*reading.creature, held_out_seeds(), progress.stop)};
  knockout.words.assign(reading.size(), {knockout.whole.score});
  const auto grown_without = [&](std::size_t word) {
    return species->grow(without_words(reading.sentence, word));
  };

  std::vector<std::uint64_t> looks(tested.size());
  do_all(tested.size(), "genomes grown", progress,
         [&](std::size_t i) { looks[i] = look_of(grown_without(tested[i])->explain()); });
  std::map<std::uint64_t, std::vector<std::size_t>> words_by_look;
  for (std::size_t i = 0; i < tested.size(); ++i) words_by_look[looks[i]].push_back(tested[i]);

  const std::vector groups(words_by_look.begin(), words_by_look.end());
  const std::uint64_t whole_look = look_of(reading.explanation);
  do_all(groups.size(), "creatures judged", progress, [&](std::size_t i) {
    const auto& [look, words] = groups[i];
    std::vector<Judgement> alike;
    if (look == whole_look) alike.push_back(knockout.whole);
    for (const std::size_t word : words) {
      const Judgement& without = judge_once(*grown_without(word), alike, progress.stop);
      knockout.words[word] = {without.score, gain(without, knockout.whole)};
    }
  });
  return knockout;
}

Bits minimise(const Recipe& recipe, const Reading& reading, const Progress& progress) {
  Sentence acting;
  for (const std::size_t word : acting_words(reading)) acting.words.push_back(reading.sentence.words[word]);
  Minimiser minimiser(recipe, reading, progress.stop);
  minimiser.drop_if_idle(join(acting));
  const Reading& kept = minimiser.kept();
  // Round and round, until every word has been tried since the last one went. Backwards, because a word can
  // change what later words do, and hardly ever what earlier ones do.
  for (std::size_t word = 0, needed = 0, pass = 0; needed < kept.size();) {
    if (word == 0) {
      word = kept.size();
      ++pass;
    }
    --word;
    progress.show(1 - static_cast<double>(word) / kept.size(),
                  fmt::format("pass {}, {} words kept", pass, kept.size()));
    // Two words may undo each other, as a dead limb's bud and climb do.
    const bool dropped =
        minimiser.drop_if_needless(without_words(kept.sentence, word)) ||
        (word + 1 < kept.size() && minimiser.drop_if_idle(without_words(kept.sentence, word, 2)));
    needed = dropped ? 0 : needed + 1;
  }
  return kept.genome;
}

}  // namespace fibra
