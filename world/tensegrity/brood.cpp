#include "world/tensegrity/brood.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "embryology/wiring.hpp"
#include "genome/variation.hpp"
#include "physics/loose_bars.hpp"
#include "world/tensegrity/screening.hpp"
#include "world/tensegrity/script.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

constexpr int finalists = 4;
constexpr int pairs = brood_lanes / 2;

Rules shortened(Rules rules, float share) {
  rules.trial.warmup *= share;
  rules.trial.duration = std::max(rules.trial.duration * share, tick_seconds);
  return rules;
}

// A gait that is bred on one floor is often fast on that floor alone.
Rules roughened(Rules rules, float factor) {
  rules.trial.perturbation = std::min(factor * rules.trial.perturbation, most_perturbation);
  return rules;
}

// Short trials favour gaits that are about to fall. Those that are scored late have had the time to.
Rules delayed(Rules rules, float trials) {
  if (rules.task.is_speed) rules.trial.warmup += trials * rules.trial.duration;
  return rules;
}

// An evolution strategy with mirrored siblings and rank weights. One trial of a chaotic gait says little, so
// the best sibling is mostly the luckiest. Moving towards the better half and away from the worse cancels
// their luck, and keeps what they have in common.
class Brood {
 public:
  Brood(const Embryo& embryo, Structure bars, const Rules& rules, const ScreenSettings& settings,
        std::size_t most_bits, Random& random, const StopFlag& stop)
      : embryo_(embryo),
        bars_(std::move(bars)),
        rules_(roughened(rules, settings.roughness)),
        short_rules_(shortened(rules_, settings.trial_share)),
        late_rules_(delayed(rules_, settings.final_delay)),
        settings_(settings),
        most_bits_(most_bits),
        random_(random),
        stop_(stop) {}

  Script breed(Script centre) {
    const double newness = furnish(centre);
    // A fixed body has only its gait to vary, and small steps never get from a shuffle to a roll.
    const double boldness = rules_.body.fixed_shape() ? 1 + 2.5 * random_.unit() : 1;
    // A polished gait needs short steps. A new body needs long ones first, and then more time: judged any
    // sooner, it would lose to an elite that is only older.
    if (newness == 0) return polish(centre, boldness * (0.4 + 0.9 * random_.unit() * random_.unit()));
    centre = polish(best_wave(centre, newness), boldness * (1 + 0.8 * random_.unit()));
    for (int pass = 0; pass < settings_.extra_passes; ++pass) centre = polish(centre, 1);
    return centre;
  }

  [[nodiscard]] double bar_seconds() const { return bar_seconds_; }

 private:
  // Gives the cables words to tune, and returns the share of them that became muscles only now.
  double furnish(Script& script) {
    const int muscles = script.wire_cables(Act::Connect, settings_.muscle_share, most_bits_, random_);
    if (embryo_.pilot) script.wire_cables(Act::Sense, settings_.rein_share, most_bits_, random_);
    return muscles / std::max(1.0, static_cast<double>(bars_.cables.size()));
  }

  // Tries many waves on the new muscles. A few get a second trial, since the first is much luck.
  Script best_wave(const Script& script, double newness) {
    std::vector<Script> leaders(finalists, script);
    std::array<float, finalists> leading_scores{};
    for (int round = 0; round < settings_.wave_rounds * std::sqrt(newness); ++round) {
      std::vector<Script> siblings(brood_lanes, script);
      for (Script& sibling : siblings) sibling.follow_wave(random_);
      ByLane<std::uint64_t> seeds{};
      seeds.fill(random_.bits());
      const ByLane<float> scores = screen(siblings, seeds, short_rules_, &Script::genes);
      for (int lane = 0; lane < brood_lanes; ++lane) {
        const auto last = std::ranges::min_element(leading_scores) - leading_scores.begin();
        if (scores[lane] <= leading_scores.at(last)) continue;
        leading_scores.at(last) = scores[lane];
        leaders[last] = siblings[lane];
      }
    }
    return settings_.wave_rounds == 0 ? script : best_of(leaders, rules_);
  }

  // One pass of rounds, whose steps shrink. It returns the best of the start and three points on the way.
  Script polish(Script centre, double pace) {
    const double inheritance = settings_.inheritance * std::min(pace, std::sqrt(pace));
    std::vector<Script> candidates(finalists, centre);
    for (int round = 1; round < settings_.rounds; ++round) {
      const double left = 1 - static_cast<double>(round) / settings_.rounds;
      learn(centre, settings_.spread * pace * (0.6 + 0.4 * left), inheritance * (0.3 + 0.7 * left));
      candidates[1 + round * (finalists - 1) / settings_.rounds] = centre;
    }
    return best_of(candidates, late_rules_);
  }

  // One round: breeds siblings around the parent, and moves it.
  void learn(Script& parent, double spread, double inheritance) {
    std::vector<std::array<double, pairs>> nudges(parent.genes().size());
    // No sibling outlives the round, so none needs its genes written as words.
    std::vector<std::vector<Gene>> siblings(brood_lanes, parent.genes());
    for (std::size_t gene = 0; gene < nudges.size(); ++gene) {
      const Argument* argument = parent.amount_argument(gene);
      for (int pair = 0; argument != nullptr && pair < pairs; ++pair) {
        const double nudge = nudges[gene].at(pair) =
            spread * random_.bell() * (parent.genes()[gene].act == Act::Sense ? settings_.rein_spread : 1);
        siblings[2 * pair][gene].meaning = parent.nudged(gene, nudge);
        siblings[2 * pair + 1][gene].meaning = parent.nudged(gene, -nudge);
      }
    }
    // Twins share a trial, so that they differ by their words alone; pairs do not, so that no one layout
    // steers.
    ByLane<std::uint64_t> seeds{};
    for (int pair = 0; pair < pairs; ++pair) seeds[2 * pair] = seeds[2 * pair + 1] = random_.bits();
    const std::array<double, pairs> weights = signed_ranks(screen(siblings, seeds, short_rules_));
    for (std::size_t gene = 0; gene < nudges.size(); ++gene) {
      const Argument* argument = parent.amount_argument(gene);
      if (argument == nullptr) continue;
      double step = 0;
      for (int pair = 0; pair < pairs; ++pair) step += weights.at(pair) * nudges[gene].at(pair);
      parent.set_amount(gene, shifted(*argument, parent.amount(gene), inheritance * step));
    }
  }

  // Fewer siblings than lanes take turns to fill them.
  template <class Sibling, class GenesOf = std::identity>
  ByLane<float> screen(const std::vector<Sibling>& siblings, const ByLane<std::uint64_t>& seeds,
                       const Rules& rules, GenesOf genes_of = {}) {
    ByLane<Brain> brains;
    for (int lane = 0; lane < brood_lanes; ++lane) {
      brains[lane] =
          grow_brain(std::invoke(genes_of, siblings[lane % siblings.size()]), embryo_.body, rules.muscles);
    }
    brains[0].pilot = embryo_.pilot;
    bar_seconds_ +=
        static_cast<double>(brood_lanes) * bars_.bar_count() * rules.trial.schedule().end / ticks_per_second;
    return screen_trials(bars_, brains, rules, seeds, settings_.contact, stop_);
  }

  // Which twin won, and by how much beside the other pairs. Ranks keep one wild trial from deciding the
  // round.
  static std::array<double, pairs> signed_ranks(const ByLane<float>& scores) {
    constexpr double scale = 24;
    std::array<double, pairs> weights{};
    const auto lead = [&](int pair) { return scores[2 * pair] - scores[2 * pair + 1]; };
    for (int pair = 0; pair < pairs; ++pair) {
      for (int other = 0; other < pairs && lead(pair) != 0; ++other) {
        if (std::abs(lead(other)) <= std::abs(lead(pair)))
          weights.at(pair) += std::copysign(1 / scale, lead(pair));
      }
    }
    return weights;
  }

  // Each candidate gets the same few trials.
  Script best_of(const std::vector<Script>& candidates, const Rules& rules) {
    ByLane<std::uint64_t> seeds{};
    for (int lane = 0; lane < brood_lanes; ++lane)
      seeds[lane] = lane % finalists == 0 ? random_.bits() : seeds[lane - 1];
    const ByLane<float> scores = screen(candidates, seeds, rules, &Script::genes);
    std::array<float, finalists> totals{};
    for (int lane = 0; lane < brood_lanes; ++lane) totals.at(lane % finalists) += scores[lane];
    return candidates[std::ranges::max_element(totals) - totals.begin()];
  }

  const Embryo& embryo_;
  Structure bars_;
  Rules rules_;
  Rules short_rules_;
  Rules late_rules_;
  const ScreenSettings& settings_;
  std::size_t most_bits_;  // in a script
  Random& random_;
  const StopFlag& stop_;
  double bar_seconds_ = 0;
};

}  // namespace

void ScreenSettings::describe(Keys& keys) {
  keys.flag("screen.enabled", enabled, "Breed each child's brain in the fast screen before Bullet judges it");
  keys.integer("screen.rounds", rounds, {1, 10000}, "", "Rounds of 16 siblings in a brood");
  keys.integer("screen.wave_rounds", wave_rounds, {0, 10000}, "",
               "Before those, rounds that try travelling waves on a new body's muscles");
  keys.number("screen.spread", spread, {0, 1}, "",
              "A sibling's typical nudge to each word, as a share of the word's range");
  keys.number(
      "screen.inheritance", inheritance, {0, 10}, "",
      "How far a round moves the parent, as a share of the way from its worse siblings to its better");
  keys.flag(
      "screen.contact", contact,
      "Model contact between neighbouring bars; without it the screen is faster, and overrates large bodies");

  keys.number("screen.rein_spread", rein_spread, {0, 10}, "",
              "Nudges to sense words are this many times the spread");
  keys.number("screen.muscle_share", muscle_share, {0, 1}, "",
              "The chance that a brood makes a muscle of each plain cable");
  keys.number("screen.rein_share", rein_share, {0, 1}, "",
              "The chance that it ties the controller's turn to each cable, in each way, at weight 0");
  keys.integer("screen.extra_passes", extra_passes, {0, 100}, "",
               "A body with new cables goes through the rounds this many more times");
  keys.number("screen.trial_share", trial_share, {0.1, 1}, "",
              "The length of a brood's trials, as a share of the judge's");
  keys.number("screen.roughness", roughness, {0, 10}, "",
              "A brood's trials are perturbed this many times as much as the judge's");
  keys.number("screen.final_delay", final_delay, {0, 100}, "",
              "In a task of speed, a brood's finalists first run for this many trials unscored");
}

Screened breed_brood(const Bits& genome, const Lexicon& lexicon, const Rules& rules,
                     const ScreenSettings& settings, std::size_t max_bits, Random& random,
                     const StopFlag& stop) {
  const Tensegrity parent(rules, lexicon, genome);
  const Embryo& embryo = parent.embryo();
  const Structure& structure = embryo.body.structure;
  if (!embryo.body.failure.empty() || !can_screen(structure, rules)) return {genome, {}};
  const Sentence sentence = split(genome);
  const Script script(embryo, sentence, lexicon);
  const std::size_t spare_bits = max_bits - std::min(max_bits, genome.size());
  Brood brood(embryo, *as_loose_bars(structure), rules, settings, script.bits() + spare_bits * 3 / 4, random,
              stop);
  const Bits winner = brood.breed(script).genome(sentence);
  return {winner.size() <= max_bits ? winner : genome, {.screen_bar_seconds = brood.bar_seconds()}};
}

}  // namespace fibra
