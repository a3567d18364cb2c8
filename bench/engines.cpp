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

const Lexicon lexicon = tensegrity_lexicon({}, {});

Body grown(const Bits& genome) { return grow_body(genome, lexicon, {}).body; }

// Of a random sound body with this many bars, grown from a plain six-bar.
Bits genome_of(int bars, Random& random) {
  Bits genome;
  for (int size = 6; size < bars;) {
    const Bits child = mutate_body(genome, lexicon, {.max_bars = bars}, random);
    const Body body = grown(child);
    if (!body.failure.empty() || body.structure.bar_count() <= size || body.structure.bar_count() > bars)
      continue;
    genome = child;
    size = body.structure.bar_count();
  }
  return genome;
}

Structure row_of(Structure body, int copies) {
  Structure row;
  for (int copy = 0; copy < copies; ++copy) {
    row.append(body);
    for (Joint& joint : body.joints) joint.at.x += 5;
  }
  return row;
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
  for (const int bars : {6, 18, 36, 252, 972}) {
    const Bits genome = genome_of(std::min(bars, 36), random);
    const Structure body = row_of(grown(genome).structure, std::max(1, bars / 36));
    const Brain brain = restless_brain(body, random);
    fmt::print(R"({{"bars": {}, "judge": {:.1f}, "screen": {:.1f})", body.bar_count(),
               judge_rate(body, brain), screen_rate(body, brain, "walk"));
    if (bars <= 36) fmt::print(R"(, "subject": "{}")", genome.empty() ? "six-bar" : genome.text());
    for (const char* task : {"light", "trail", "edge", "terrain"}) {
      if (bars == 6) fmt::print(R"(, "{}": {:.1f})", task, screen_rate(body, brain, task));
    }
    fmt::print("}}\n");
  }
}
