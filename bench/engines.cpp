// Simulated seconds for each CPU second of the judge and the screen, on one core, as JSON.
// `figures.py` sets them beside MuJoCo's, on the same bodies and muscles.
#include <fmt/core.h>

#include <ctime>
#include <functional>

#include "genome/variation.hpp"
#include "physics/portable_math.hpp"
#include "world/tensegrity/mutation.hpp"
#include "world/tensegrity/screening.hpp"
#include "world/tensegrity/tensegrity.hpp"
#include "world/tensegrity/trial.hpp"

namespace fibra {
namespace {

constexpr double cpu_seconds_each = 0.7;

// `simulate` takes a seed and returns the seconds that it simulated.
double rate_of(const std::function<double(std::uint64_t)>& simulate) {
  const std::clock_t start = std::clock();
  const auto spent = [&] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
  double simulated = 0;
  for (std::uint64_t seed = 0; spent() < cpu_seconds_each; ++seed) simulated += simulate(seed);
  return simulated / spent();
}

// A random sound body of just this size, grown from a six-bar. Past 36 bars it is a row of those.
Structure body_of(int bars, Random& random) {
  const Lexicon lexicon = tensegrity_lexicon({}, {});
  const BodySettings settings{.max_bars = std::min(bars, 36), .egg = bars < 6 ? Egg::Prism : Egg::SixBar};
  Bits genome;
  Structure body = grow_body(genome, lexicon, settings).body.structure;
  while (body.bar_count() < settings.max_bars) {
    const Bits child = mutate_body(genome, lexicon, settings, random);
    const Body grown = grow_body(child, lexicon, settings).body;
    if (!grown.failure.empty() || grown.structure.bar_count() <= body.bar_count()) continue;
    genome = child;
    body = grown.structure;
  }
  Structure all = body;
  while (all.bar_count() + body.bar_count() <= bars) {
    for (Joint& joint : body.joints) joint.at.x += 5;
    all.append(body);
  }
  return all;
}

// Every cable is a muscle at full stroke, with a random phase.
Brain restless_brain(const Structure& body, Random& random) {
  Brain brain;
  for (std::size_t i = 0; i < body.cables.size(); ++i) {
    const Direction phase = direction_of(random.unit());
    brain.muscles.push_back({phase.cosine, phase.sine, 0, {{{0.2F, 0.2F}}}});
  }
  return brain;
}

double screen_rate(const Structure& body, Brain brain, const std::string& task) {
  const Rules rules(Settings{{"task.name", task}});
  if (!rules.senses.controllers.empty()) brain.pilot = Tensegrity(rules, {}, {}).brain().pilot;
  ByLane<Brain> brains;
  brains.fill(brain);
  return rate_of([&](std::uint64_t seed) {
    ByLane<std::uint64_t> seeds{};
    seeds.fill(seed);
    static_cast<void>(screen_trials(body, brains, rules, seeds));
    return brood_lanes * rules.trial.schedule().end * tick_seconds;
  });
}

double judge_rate(const Structure& body, const Brain& brain) {
  return rate_of([&, rules = Rules()](std::uint64_t seed) {
    Trial trial(body, brain, rules, seed);
    while (!trial.done()) trial.step();
    return trial.seconds();
  });
}

}  // namespace
}  // namespace fibra

int main() {
  using namespace fibra;
  Random random(1);
  for (const int bars : {3, 6, 18, 36, 252, 1000}) {
    const Structure body = body_of(bars, random);
    const Brain brain = restless_brain(body, random);
    fmt::print(R"({{"bars": {}, "judge": {:.1f}, "screen": {:.1f})", body.bar_count(),
               judge_rate(body, brain), screen_rate(body, brain, "walk"));
    for (const char* task : {"light", "trail", "edge", "terrain"}) {
      if (bars == 6) fmt::print(R"(, "{}": {:.1f})", task, screen_rate(body, brain, task));
    }
    fmt::print("}}\n");
  }
}
