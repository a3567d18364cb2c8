// Rounds of 16 trials in the screen alone. Every command that screens also judges.
#include <fmt/core.h>

#include <numeric>

#include "bench/program.hpp"
#include "lab/subject/subject.hpp"
#include "world/tensegrity/screening.hpp"

namespace fibra {
namespace {

void screen_rounds(const Words& words) {
  const Tensegrity creature = grow_tensegrity(find_subject(words[0]));
  if (!can_screen(creature.body().structure, creature.rules())) refuse("{}: not for the screen", words[0]);
  ByLane<Brain> brains;
  brains.fill(creature.brain());
  ByLane<std::uint64_t> seeds{};
  for (int round = 0; round < std::stoi(words[1]); ++round) {
    std::iota(seeds.begin(), seeds.end(), round * brood_lanes);
    static_cast<void>(screen_trials(creature.body().structure, brains, creature.rules(), seeds));
  }
  fmt::print(R"({{"trial_seconds": {}}})", creature.rules().trial.schedule().end * tick_seconds);
}

}  // namespace
}  // namespace fibra

int main(int count, char** arguments) {
  return fibra::run_bench(count, arguments, "SUBJECT ROUNDS", fibra::screen_rounds);
}
