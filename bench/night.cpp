// Carries a short real run on to the size of a long one, in a moment: through the real writer, with no
// trials. Generations come at the real run's pace. Their children are its survivors with every brain word
// nudged, as a brood leaves them, and its champion takes each new record.
#include <fmt/core.h>

#include <cmath>

#include "bench/program.hpp"
#include "evolution/run_writer.hpp"
#include "genome/variation.hpp"

namespace fibra {
namespace {

// As in the later generations of a real `walk`, rounded up. Its pace of change only slows after that.
constexpr std::size_t survivors = 40;
constexpr int kept_per_generation = 2;
constexpr int generations_per_ancestor = 3;  // of the best
constexpr int records_per_doubling = 4;      // of the run's length

Bits bred(const Bits& genome, const Lexicon& lexicon, Random& random) {
  Sentence sentence = split(genome);
  for (Bits& word : sentence.words) {
    const Meaning meaning = lexicon.read(word);
    if (!meaning.silent() && lexicon.stage(meaning) == Stage::Brain)
      word = lexicon.write(nudged(lexicon, meaning, 0.03, random));
  }
  return join(sentence);
}

// The running totals after this many generations, at the pace of the real ones.
GenerationRow extended(GenerationRow row, int generation) {
  const double factor = (generation + 1.0) / (row.generation + 1);
  row.generation = generation;
  row.evaluations = std::llround(row.evaluations * factor);
  row.failures = std::llround(row.failures * factor);
  for (double* total :
       {&row.seconds, &row.cpu_seconds, &row.work.judge_bar_seconds, &row.work.screen_bar_seconds})
    *total *= factor;
  return row;
}

bool sets_record(int generation) {
  const auto records = [](int count) { return std::floor(records_per_doubling * std::log2(count)); };
  return records(generation + 1) > records(generation);
}

void carry_on(const Words& words) {
  const RunReader reader(words[0]);
  const auto [latest, real] = reader.status();
  Champion champion = reader.champion(latest.value().best.id).value();
  const std::size_t top = std::ranges::max_element(real, {}, &Individual::score) - real.begin();
  const double generations = (latest->generation + 1) * std::stod(words[1]) / latest->cpu_seconds;

  RunWriter writer(words[0], never_stop);
  Random random(1);
  std::vector<Individual> heirs = real;  // of the real survivors, in turn
  Generation last{*latest, real};
  while (last.row.generation < generations) {
    Generation next{extended(*latest, last.row.generation + 1)};
    const int now = next.row.generation;
    next.row.best = last.row.best;
    const auto succeed = [&](std::size_t line, Bits genome) {
      Individual& heir = heirs[line];
      if (heir.generation == now) return;
      heir.parent = std::exchange(heir.id, ++last.row.evaluations);
      heir.generation = heir.judged = now;
      heir.genome = std::move(genome);
    };
    if (sets_record(now)) {
      succeed(top, champion.genome);
      next.row.best.id = champion.id = heirs[top].id;
      next.row.best.generation = champion.generation = now;
      next.record_holder = heirs[top];
      next.champion = champion;
    }
    if (heirs.size() < survivors) {
      heirs.push_back(real[heirs.size() % real.size()]);
      succeed(heirs.size() - 1, heirs.back().genome);
    }
    for (int child = 0; child < kept_per_generation; ++child) {
      const bool of_best = child == 0 && now % generations_per_ancestor == 0;
      const std::size_t line = of_best ? top : (top + 1 + random.below(heirs.size() - 1)) % heirs.size();
      succeed(line, bred(real[line % real.size()].genome, champion.recipe.lexicon, random));
    }
    next.survivors = heirs;
    next.row.survivors = static_cast<int>(heirs.size());
    std::ranges::sort(next.survivors, {}, &Individual::id);
    writer.store(next, last.survivors);
    last = std::move(next);
  }
}

}  // namespace
}  // namespace fibra

int main(int count, char** arguments) {
  return fibra::run_bench(count, arguments, "RUN CPU_SECONDS", fibra::carry_on);
}
