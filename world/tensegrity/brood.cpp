#include "world/tensegrity/brood.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "embryology/wiring.hpp"
#include "genome/variation.hpp"
#include "physics/loose_bars.hpp"
#include "world/tensegrity/screening.hpp"
#include "world/tensegrity/script.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

constexpr int finalists = 4;

// An evolution strategy with weighted recombination, (μ/μ, 16). One trial of a chaotic gait says little, so
// the best sibling is mostly the luckiest; the mean of the best few cancels their luck and keeps what they
// share.
class Brood {
 public:
  Brood(const Embryo& embryo, Structure bars, const Rules& rules, const ScreenSettings& settings,
        std::size_t most_bits, Random& random, const StopFlag& stop)
      : embryo_(embryo),
        bars_(std::move(bars)),
        rules_(rules),
        settings_(settings),
        most_bits_(most_bits),
        random_(random),
        stop_(stop) {}

  Script breed(Script centre) {
    Rules short_rules = rules_;
    short_rules.trial.duration *= settings_.trial_share;
    short_rules.trial.warmup *= settings_.trial_share;
    std::vector<Script> candidates(finalists, centre);
    furnish(centre);
    // Broods differ in boldness: a new body needs long steps, and a polished gait short ones.
    const double boldness = settings_.spread * (0.4 + 1.2 * random_.unit());
    for (int round = 1; round < settings_.rounds; ++round) {
      const double spread = boldness * (1 - 0.6 * round / settings_.rounds);
      std::vector<Script> nudged(brood_lanes, centre);
      for (int lane = 1; lane < brood_lanes; ++lane) nudge(nudged[lane], spread);
      std::vector<Script> siblings = nudged;
      for (int lane = 1; lane < brood_lanes; ++lane) rewire(siblings[lane]);

      // One seed for all, so that siblings differ by their words alone.
      ByLane<std::uint64_t> seeds{};
      seeds.fill(random_.bits());
      const ByLane<int> order = ranked(screen(siblings, seeds, short_rules));
      // The best keeps its new and lost words; the amounts of the words that all share are averaged.
      centre = recombined(centre, nudged, order, siblings[order[0]]);
      candidates[round % (finalists - 1) + 1] = centre;
      if (round + 1 == settings_.rounds) candidates[0] = siblings[order[0]];
    }
    return best_of(candidates);
  }

  [[nodiscard]] double bar_seconds() const { return bar_seconds_; }

 private:
  // Rounds add words one at a time, which is too slow for a bare body. New reins start slack, so they do no
  // harm.
  void furnish(Script& script) {
    const auto cables = static_cast<double>(bars_.cables.size());
    const auto lacks = [&](Act act, double share) {
      return static_cast<int>(share * cables) -
             static_cast<int>(std::ranges::count(script.genes(), act, &Gene::act));
    };
    for (int n = lacks(Act::Connect, settings_.least_muscles); n > 0 && script.bits() < most_bits_; --n)
      script.add_random(Act::Connect, random_);
    for (int n = embryo_.pilot ? lacks(Act::Sense, settings_.least_reins) : 0;
         n > 0 && script.bits() < most_bits_; --n)
      script.add_random(Act::Sense, random_);
    script.forget_sources();
  }

  void nudge(Script& script, double spread) {
    for (std::size_t gene = 0; gene < script.genes().size(); ++gene) {
      const Argument* argument = script.amount_argument(gene);
      if (argument == nullptr || !random_.chance(settings_.nudged_share)) continue;
      script.set_amount(gene, shifted(*argument, script.amount(gene), spread * random_.bell()));
    }
  }

  void rewire(Script& script) {
    if (random_.chance(settings_.rewiring) && script.bits() < most_bits_)
      script.add_random(Act::Connect, random_);
    if (random_.chance(settings_.rewiring * 0.3)) script.remove_random(Act::Connect, random_);
  }

  ByLane<float> screen(std::span<const Script> scripts, const ByLane<std::uint64_t>& seeds,
                       const Rules& rules) {
    ByLane<Brain> brains;
    for (int lane = 0; lane < brood_lanes; ++lane) {
      brains[lane] = grow_brain(scripts[lane % scripts.size()].genes(), embryo_.body, rules.muscles);
    }
    brains[0].pilot = embryo_.pilot;
    bar_seconds_ +=
        static_cast<double>(brood_lanes) * bars_.bar_count() * rules.trial.schedule().end / ticks_per_second;
    return screen_trials(bars_, brains, rules, seeds, stop_);
  }

  static ByLane<int> ranked(const ByLane<float>& scores) {
    ByLane<int> order{};
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int lane) { return scores[lane]; });
    return order;
  }

  [[nodiscard]] Script recombined(const Script& centre, std::span<const Script> nudged,
                                  const ByLane<int>& order, Script best) const {
    const int parents = settings_.parents;
    for (std::size_t gene = 0; gene < best.genes().size(); ++gene) {
      const Argument* argument = best.amount_argument(gene);
      const int source = best.source(gene);
      if (argument == nullptr || source < 0) continue;
      double step = 0;
      for (int rank = 0; rank < parents; ++rank) {
        const double change =
            (nudged[order[rank]].amount(source) - centre.amount(source)) / (argument->high - argument->low);
        step += (argument->cyclic ? change - std::floor(change + 0.5) : change) * 2 * (parents - rank) /
                (parents * (parents + 1));
      }
      best.set_amount(gene, shifted(*argument, centre.amount(source), step));
    }
    best.forget_sources();
    return best;
  }

  // Each candidate gets the same few trials, at full length.
  Script best_of(const std::vector<Script>& candidates) {
    ByLane<std::uint64_t> seeds{};
    for (int lane = 0; lane < brood_lanes; ++lane)
      seeds[lane] = lane % finalists == 0 ? random_.bits() : seeds[lane - 1];
    const ByLane<float> scores = screen(candidates, seeds, rules_);
    std::array<float, finalists> totals{};
    for (int lane = 0; lane < brood_lanes; ++lane) totals.at(lane % finalists) += scores[lane];
    return candidates[std::ranges::max_element(totals) - totals.begin()];
  }

  const Embryo& embryo_;
  Structure bars_;
  const Rules& rules_;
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
  keys.integer("screen.parents", parents, {1, brood_lanes}, "",
               "The best this many siblings are averaged into the next round's parent");
  keys.number("screen.spread", spread, {0, 1}, "", "A typical nudge, as a share of its word's range");
  keys.number("screen.nudged_share", nudged_share, {0, 1}, "",
              "The share of its brain words that a sibling nudges");
  keys.number("screen.rewiring", rewiring, {0, 1}, "",
              "The chance that a sibling gains a word; it loses one less often");
  keys.number("screen.least_muscles", least_muscles, {0, 1}, "",
              "A brood starts with at least this many connect words for each cable");
  keys.number("screen.least_reins", least_reins, {0, 2}, "",
              "The same for sense words, if there is something to sense");
  keys.number("screen.trial_share", trial_share, {0.1, 1}, "",
              "The length of a brood's trials, as a share of the judge's");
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
  Brood brood(embryo, *as_loose_bars(structure), rules, settings, script.bits() + spare_bits / 2, random,
              stop);
  const Bits winner = brood.breed(script).genome(sentence);
  return {winner.size() <= max_bits ? winner : genome, {.screen_bar_seconds = brood.bar_seconds()}};
}

}  // namespace fibra
