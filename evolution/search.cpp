#include "evolution/search.hpp"

#include <algorithm>
#include <numeric>

#include "base/hash.hpp"
#include "base/statistics.hpp"
#include "evolution/crowning.hpp"

namespace fibra {
namespace {

// Record trials are dear, so a challenger must first come this near the record on its selection trials, and
// then on the first few record trials.
constexpr double challenge_share = 0.9;
constexpr std::size_t first_heat = 4;

// Broods cost about this many times what a judgement alone does.
constexpr int brood_cost = 4;

Generation following(const RunStatus& before) {
  Generation generation{.row = before.latest.value(), .survivors = before.survivors};
  ++generation.row.generation;
  return generation;
}

// Those most likely to hold their place by luck: long untested, little tested, and high up.
std::vector<std::size_t> most_doubtful(std::span<const Individual> survivors, int generation,
                                       std::size_t count) {
  std::vector<std::size_t> order(survivors.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
    const Individual& survivor = survivors[i];
    return survivor.score * survivor.score * (generation - survivor.judged) / survivor.trials;
  });
  order.resize(std::min(count, order.size()));
  return order;
}

void summarise(Generation& generation) {
  GenerationRow& row = generation.row;
  std::vector<double> scores;
  std::vector<double> lengths;
  Digest digest(row.digest);
  for (const Individual& survivor : generation.survivors) {
    scores.push_back(survivor.score);
    lengths.push_back(static_cast<double>(survivor.genome.size()));
    digest.add(survivor.id).add(survivor.score);
  }
  row.survivors = static_cast<int>(scores.size());
  row.top_score = quantile(scores, 1);
  row.median_score = median(scores);
  row.mean_genome_bits = mean(lengths);
  row.digest = digest.add(row.best.id).add(row.best.score).add(row.best.held_out).value();
}

}  // namespace

Search::Search(const Experiment& experiment, Executor& executor)
    : breeder_(experiment),
      selection_(make_selection(breeder_.settings(), breeder_.species().axes())),
      executor_(executor) {}

Search::Conception Search::conceive(std::span<const Individual> survivors, int generation, int slot) const {
  Conception conception{{.generation = generation, .slot = slot},
                        {.generation = generation, .founded = generation}};
  Random random = breeder_.stream(generation, slot, Purpose::Parents);
  const Individual* parent = selection_->ask(survivors, generation, slot, random);
  if (parent == nullptr) return conception;
  conception.job = {Job::Kind::Breed, generation, slot, parent->genome, {}, brood_cost * parent->bars};
  conception.child.parent = parent->id;
  conception.child.founded = parent->founded;
  const Individual* mate = random.chance(breeder_.settings().crossover)
                               ? selection_->ask(survivors, generation, slot, random)
                               : nullptr;
  if (mate != nullptr && mate != parent) {
    conception.job.mate = mate->genome;
    conception.child.mate = mate->id;
    conception.child.founded = std::min(parent->founded, mate->founded);
  }
  return conception;
}

Generation Search::found(std::span<const Bits> given, const StopFlag& stop) const {
  std::vector<Conception> conceptions(std::max<std::size_t>(given.size(), breeder_.settings().children));
  for (int slot = 0; slot < conceptions.size(); ++slot) {
    Job& job = conceptions[slot].job = {.slot = slot};
    if (given.empty()) continue;
    job.kind = slot < given.size() ? Job::Kind::Judge : Job::Kind::Breed;
    job.genome = given[slot % given.size()];
  }
  Generation generation;
  breed(generation, std::move(conceptions), {}, stop);
  return generation;
}

Generation Search::advance(const RunStatus& before, const StopFlag& stop) const {
  Generation generation = following(before);
  std::vector<Conception> conceptions(breeder_.settings().children);
  for (int slot = 0; slot < conceptions.size(); ++slot)
    conceptions[slot] = conceive(before.survivors, generation.row.generation, slot);
  breed(generation, std::move(conceptions),
        most_doubtful(before.survivors, generation.row.generation, breeder_.settings().rejudged), stop);
  return generation;
}

Generation Search::recalibrate(const RunStatus& before, const std::optional<Individual>& best,
                               const StopFlag& stop) const {
  Generation generation = following(before);
  for (Individual& survivor : generation.survivors) survivor.trials = 0;
  if (best) enthrone(generation, *best, nullptr, stop);
  std::vector<std::size_t> everyone(before.survivors.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  breed(generation, {}, everyone, stop);
  return generation;
}

void Search::breed(Generation& generation, std::vector<Conception> conceptions,
                   std::span<const std::size_t> rejudged, const StopFlag& stop) const {
  GenerationRow& row = generation.row;
  std::vector<Job> jobs(conceptions.size());
  std::ranges::transform(conceptions, jobs.begin(), &Conception::job);
  for (const std::size_t index : rejudged) {
    const Individual& survivor = generation.survivors[index];
    jobs.push_back({Job::Kind::Judge,
                    row.generation,
                    static_cast<int>(jobs.size()),
                    survivor.genome,
                    {},
                    survivor.bars});
  }
  const std::vector<JobResult> results = executor_.run(breeder_, jobs, stop);

  const int trials = breeder_.settings().trials;
  std::vector<Individual> children;
  for (std::size_t slot = 0; slot < results.size(); ++slot) {
    const JobResult& result = results[slot];
    row.work += result.work;
    row.digest = Digest(row.digest)
                     .add(result.genome.bytes())
                     .add(std::uint64_t{result.genome.size()})
                     .add(result.score)
                     .value();
    const bool newborn = slot < conceptions.size();
    Individual& judged =
        newborn ? conceptions[slot].child : generation.survivors[rejudged[slot - conceptions.size()]];
    judged.score = judged.trials == 0
                       ? result.score
                       : (judged.score * judged.trials + result.score * trials) / (judged.trials + trials);
    judged.trials += trials;
    judged.judged = row.generation;
    if (!newborn) continue;
    judged.id = ++row.evaluations;
    judged.genome = result.genome;
    judged.bars = result.bars;
    judged.coordinates = result.coordinates;
    if (result.failure.empty()) {
      children.push_back(judged);
    } else {
      ++row.failures;
      if (generation.failure.empty()) generation.failure = result.failure;
    }
  }
  if (const std::vector<Id> fragile = challenge(generation, children, stop); !fragile.empty()) {
    // Kept, they would win the best cells, and the search would go on polishing what can never be champion.
    // Untested children that outscore the record are most likely their kin.
    std::erase_if(children, [&](const Individual& child) {
      return std::ranges::count(fragile, child.id) > 0 ||
             (child.score > row.best.score && child.id != row.best.id);
    });
  }
  generation.survivors.insert(generation.survivors.end(), children.begin(), children.end());
  generation.survivors = selection_->tell(std::move(generation.survivors), row.generation);
  summarise(generation);
}

std::vector<Id> Search::challenge(Generation& generation, std::vector<Individual> children,
                                  const StopFlag& stop) const {
  std::ranges::stable_sort(children, std::greater(), &Individual::score);
  children.resize(std::min<std::size_t>(children.size(), breeder_.settings().challengers));
  GenerationRow& row = generation.row;
  const std::vector<std::uint64_t> seeds = record_seeds();
  const Individual* winner = nullptr;
  std::vector<Id> fragile;
  Judgement to_beat{.score = row.best.score};
  for (const Individual& child : children) {
    if (child.score < challenge_share * to_beat.score) break;
    Judgement judgement = executor_.judge(breeder_, {child.genome}, std::span(seeds).first(first_heat), stop);
    row.work += judgement.work;
    if (judgement.score + standard_error(judgement.scores) < to_beat.score) continue;
    const Judgement rest =
        executor_.judge(breeder_, {child.genome}, std::span(seeds).subspan(first_heat), stop);
    row.work += rest.work;
    judgement.seeds = seeds;
    judgement.scores.insert(judgement.scores.end(), rest.scores.begin(), rest.scores.end());
    judgement.score = mean(judgement.scores);
    const bool vacant = winner == nullptr && row.best.id == nobody;
    if (judgement.failed_trials + rest.failed_trials > 0 || !(vacant || judgement.score > to_beat.score))
      continue;
    // One that doubles the record takes it in any case, so that a poor founder cannot hold it for ever.
    const bool contested = !vacant && judgement.score < 2 * to_beat.score;
    if (contested && !dependable(child.genome, judgement.score, row.work, stop)) {
      fragile.push_back(child.id);
      continue;
    }
    winner = &child;
    to_beat = std::move(judgement);
  }
  if (winner != nullptr) enthrone(generation, *winner, &to_beat, stop);
  return fragile;
}

bool Search::dependable(const Bits& genome, double score, Work& work, const StopFlag& stop) const {
  const std::vector<std::uint64_t> seeds = record_seeds();
  const std::vector<Ordeal> ordeals = species().grow(genome)->ordeals();
  for (std::size_t i = 0; i < ordeals.size(); ++i) {
    const Judgement judgement =
        executor_.judge(breeder_, {genome, i}, std::span(seeds).first(ordeals[i].trials), stop);
    work += judgement.work;
    if (judgement.score < ordeals[i].least_share * score) return false;
  }
  return true;
}

void Search::enthrone(Generation& generation, const Individual& holder, const Judgement* on_record,
                      const StopFlag& stop) const {
  const auto judged_on = [&](const std::vector<std::uint64_t>& seeds) {
    Judgement judgement = executor_.judge(breeder_, {holder.genome}, seeds, stop);
    generation.row.work += judgement.work;
    return judgement;
  };
  const Judgement record = on_record != nullptr ? *on_record : judged_on(record_seeds());
  Champion champion = crown(holder.genome, breeder_.experiment().recipe, record, judged_on(held_out_seeds()));
  champion.id = holder.id;
  champion.generation = holder.generation;
  generation.row.best = {holder.id, holder.generation, champion.record.mean, champion.held_out.mean};
  generation.record_holder = holder;
  generation.champion = std::move(champion);
}

}  // namespace fibra
