#include "evolution/selection.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace fibra {
namespace {

using Pool = std::vector<const Individual*>;

constexpr int the_start = 0;  // the generation since which every line was founded

Pool founded_since(std::span<const Individual> survivors, int generation) {
  Pool pool;
  for (const Individual& survivor : survivors) {
    if (survivor.founded >= generation) pool.push_back(&survivor);
  }
  return pool;
}

const Individual* best_of_some(const Pool& pool, int contenders, Random& random) {
  const Individual* best = nullptr;
  for (int i = 0; i < contenders && !pool.empty(); ++i) {
    const Individual* drawn = pool[random.below(pool.size())];
    if (best == nullptr || drawn->score > best->score) best = drawn;
  }
  return best;
}

// Of two equals, the first stays.
template <class GroupOf>
Pool best_in_each(const Pool& pool, const GroupOf& group_of) {
  std::map<std::invoke_result_t<GroupOf, const Individual&>, const Individual*> groups;
  for (const Individual* one : pool) {
    const Individual*& best = groups[group_of(*one)];
    if (best == nullptr || one->score > best->score) best = one;
  }
  Pool bests;
  for (const auto& [group, best] : groups) bests.push_back(best);
  return bests;
}

void sort_by_score(std::vector<Individual>& individuals) {
  std::ranges::stable_sort(individuals, std::greater(), &Individual::score);
}

std::vector<Individual> first_by_id(std::vector<Individual> individuals, std::size_t count) {
  individuals.resize(std::min(count, individuals.size()));
  std::ranges::sort(individuals, {}, &Individual::id);
  return individuals;
}

// Parents win tournaments, and children replace the worst.
class Tournament : public Selection {
 public:
  explicit Tournament(const SearchSettings& settings)
      : contenders_(settings.contenders), population_(settings.population) {}

  const Individual* ask(std::span<const Individual> survivors, int /*generation*/, int /*slot*/,
                        Random& random) const override {
    return best_of_some(founded_since(survivors, the_start), contenders_, random);
  }

  [[nodiscard]] std::vector<Individual> tell(std::vector<Individual> candidates,
                                             int /*generation*/) const override {
    sort_by_score(candidates);
    return first_by_id(std::move(candidates), population_);
  }

  [[nodiscard]] std::size_t population() const { return population_; }

 private:
  int contenders_;
  std::size_t population_;
};

// MAP-Elites: the best in each cell of the archive survives.
//
// Within minutes every cell holds a polished cousin of one lucky founder, which no newcomer can beat. So each
// era founds new lines and gives them an archive of their own. One that grows up to win a cell of the main
// archive outlives its era.
class Elites : public Selection {
 public:
  Elites(const SearchSettings& settings, Axes axes) : settings_(settings), axes_(std::move(axes)) {}

  const Individual* ask(std::span<const Individual> survivors, int generation, int /*slot*/,
                        Random& random) const override {
    const Pool pool =
        elites_since(survivors, random.chance(settings_.young_share) ? era_start(generation) : the_start);
    return random.chance(settings_.laggard_share) ? laggard(pool, random)
                                                  : best_of_some(pool, settings_.contenders, random);
  }

  [[nodiscard]] std::vector<Individual> tell(std::vector<Individual> candidates,
                                             int generation) const override {
    std::set<const Individual*> kept;
    for (const int since : {the_start, era_start(generation)}) {
      const Pool elites = elites_since(candidates, since);
      kept.insert(elites.begin(), elites.end());
    }
    std::vector<Individual> survivors;
    survivors.reserve(kept.size());
    for (const Individual* elite : kept) survivors.push_back(*elite);
    return first_by_id(std::move(survivors), kept.size());
  }

 private:
  // The leader of the weakest of a few columns. An empty one is the weakest, and its nearest neighbour stands
  // in.
  [[nodiscard]] const Individual* laggard(const Pool& pool, Random& random) const {
    const Pool leaders = best_in_each(pool, [&](const Individual& one) { return cell_of(one).first; });
    const Individual* weakest = nullptr;
    for (int i = 0; i < settings_.contenders && !leaders.empty(); ++i) {
      const auto column = static_cast<int>(random.below(axes_[0].cells));
      const auto distance = [&](const Individual* leader) {
        return std::abs(cell_of(*leader).first - column);
      };
      const Individual* nearest = std::ranges::min(leaders, {}, distance);
      if (distance(nearest) > 0) return nearest;
      if (weakest == nullptr || nearest->score < weakest->score) weakest = nearest;
    }
    return weakest;
  }

  [[nodiscard]] int era_start(int generation) const {
    return settings_.era == 0 ? the_start : generation - generation % settings_.era;
  }

  [[nodiscard]] std::pair<int, int> cell_of(const Individual& one) const {
    return {axes_[0].cell_of(one.coordinates[0]), axes_[1].cell_of(one.coordinates[1])};
  }

  [[nodiscard]] Pool elites_since(std::span<const Individual> survivors, int generation) const {
    return best_in_each(founded_since(survivors, generation),
                        [&](const Individual& one) { return cell_of(one); });
  }

  SearchSettings settings_;
  Axes axes_;
};

// Age-fitness Pareto: a line is displaced only by one that is as young and as good,
// and each generation founds a new one.
class AgeFitness : public Tournament {
 public:
  explicit AgeFitness(const SearchSettings& settings)
      : Tournament(settings), only_child_(settings.children == 1) {}

  const Individual* ask(std::span<const Individual> survivors, int generation, int slot,
                        Random& random) const override {
    return founds(generation, slot) ? nullptr : Tournament::ask(survivors, generation, slot, random);
  }

  [[nodiscard]] std::vector<Individual> tell(std::vector<Individual> candidates,
                                             int /*generation*/) const override {
    sort_by_score(candidates);
    // Going down by score, each joins the first front that holds no line as young as its own.
    std::vector<std::vector<Individual>> fronts;
    for (Individual& candidate : candidates) {
      const auto open = std::ranges::find_if(
          fronts, [&](const auto& front) { return front.back().founded < candidate.founded; });
      (open == fronts.end() ? fronts.emplace_back() : *open).push_back(std::move(candidate));
    }
    std::vector<Individual> ranked;
    for (auto& front : fronts) std::ranges::move(front, std::back_inserter(ranked));
    return first_by_id(std::move(ranked), population());
  }

 private:
  [[nodiscard]] bool founds(int generation, int slot) const {
    return (only_child_ ? generation % 2 : slot) == 1;
  }

  bool only_child_;
};

// The baseline: nothing is inherited.
class RandomSearch : public Tournament {
 public:
  using Tournament::Tournament;

  const Individual* ask(std::span<const Individual> /*survivors*/, int /*generation*/, int /*slot*/,
                        Random& /*random*/) const override {
    return nullptr;
  }
};

}  // namespace

std::unique_ptr<Selection> make_selection(const SearchSettings& settings, const Axes& axes) {
  switch (settings.method) {
    case Method::Tournament:
      return std::make_unique<Tournament>(settings);
    case Method::Age:
      return std::make_unique<AgeFitness>(settings);
    case Method::Random:
      return std::make_unique<RandomSearch>(settings);
    case Method::Elites:
      break;
  }
  return std::make_unique<Elites>(settings, axes);
}

}  // namespace fibra
