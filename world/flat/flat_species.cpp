#include "world/flat/flat_species.hpp"

#include "genome/variation.hpp"

namespace fibra {
namespace {

constexpr int recorded_agents = 8;
constexpr int recorded_frames_per_second = 10;
constexpr int tries_for_a_change = 8;
constexpr double blind_change = 0.1;
constexpr double one_more_change = 0.5;

bool same_parts(const Explanation& a, const Explanation& b) {
  return std::ranges::equal(
      a.parts, b.parts, [](const Part& x, const Part& y) { return x.name == y.name && x.state == y.state; });
}

}  // namespace

void FlatCreature::run_until(FlatWorld& world, int steps, const StopFlag& stop) {
  while (world.steps() < steps) {
    stop.check();
    world.step();
  }
}

StoredForm FlatCreature::stored_form(std::uint64_t trial_seed) const {
  const FlatScene played = scene(trial_seed);
  const std::unique_ptr<FlatWorld> world = make_world(played, trial_seed);
  const int followed = std::min(world->field().count, recorded_agents);
  Recording recording{recorded_frames_per_second, 2 * followed};
  for (int step = 0; step <= played.steps; step += steps_per_second / recorded_frames_per_second) {
    run_until(*world, step, never_stop);
    const std::vector<Agent> agents = world->agents();
    for (const Agent& agent : std::span(agents).first(followed)) {
      recording.values.insert(recording.values.end(),
                              {static_cast<float>(agent.x), static_cast<float>(agent.y)});
    }
  }
  return {tables(), recording};
}

FlatSpecies::FlatSpecies(Lexicon lexicon, const Lexicon& native, int founder_words)
    : lexicon_(std::move(lexicon)), founder_words_(founder_words) {
  check_dialect(lexicon_, native);
}

Bits FlatSpecies::founder(Random& random) const {
  Sentence sentence;
  for (int verb = 0; verb < lexicon_.verbs().size(); ++verb) {
    for (int i = 0; i < founder_words_; ++i)
      sentence.words.push_back(lexicon_.write(random_meaning(lexicon_, verb, random)));
  }
  return join(sentence);
}

// Growing costs nothing beside a trial, so a child that grows as its parent does is varied further.
Bits FlatSpecies::vary(const Bits& parent, Random& random) const {
  const Explanation before = grow(parent)->explain();
  Bits child = parent;
  for (int tries = 0; tries < tries_for_a_change; ++tries) {
    if (random.chance(blind_change)) child = mutate_bits(child, random);
    Sentence sentence = split(child);
    do {
      mutate_words(sentence, lexicon_, std::nullopt, random);
    } while (random.chance(one_more_change));
    child = join(sentence);
    if (!same_parts(before, grow(child)->explain())) break;
  }
  return child;
}

}  // namespace fibra
