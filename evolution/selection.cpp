#include "evolution/selection.hpp"

#include <algorithm>
#include <map>

namespace fibra {
namespace {

const Individual* best_of_some(std::span<const Individual> survivors, int contenders, Random& random) {
  const Individual* best = nullptr;
  for (int i = 0; i < contenders && !survivors.empty(); ++i) {
    const Individual& drawn = survivors[random.below(survivors.size())];
    if (best == nullptr || drawn.score > best->score) best = &drawn;
  }
  return best;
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

  const Individual* ask(std::span<const Individual> survivors, int /*slot*/, Random& random) const override {
    return best_of_some(survivors, contenders_, random);
  }

  [[nodiscard]] std::vector<Individual> tell(std::vector<Individual> candidates) const override {
    sort_by_score(candidates);
    return first_by_id(std::move(candidates), population_);
  }

  [[nodiscard]] std::size_t population() const { return population_; }

 private:
  int contenders_;
  std::size_t population_;
};

// MAP-Elites: the best in each cell of the archive survives.
class Elites : public Tournament {
 public:
  Elites(const SearchSettings& settings, Axes axes) : Tournament(settings), axes_(std::move(axes)) {}

  [[nodiscard]] std::vector<Individual> tell(std::vector<Individual> candidates) const override {
    sort_by_score(candidates);
    std::map<std::pair<int, int>, Individual> cells;
    for (Individual& candidate : candidates) {
      cells.try_emplace(
          {axes_[0].cell_of(candidate.coordinates[0]), axes_[1].cell_of(candidate.coordinates[1])},
          std::move(candidate));
    }
    std::vector<Individual> elites;
    elites.reserve(cells.size());
    for (auto& [cell, elite] : cells) elites.push_back(std::move(elite));
    return first_by_id(std::move(elites), cells.size());
  }

 private:
  Axes axes_;
};

// Age-fitness Pareto: a line is displaced only by one that is as young and as good,
// and each generation founds a new one.
class AgeFitness : public Tournament {
 public:
  using Tournament::Tournament;

  const Individual* ask(std::span<const Individual> survivors, int slot, Random& random) const override {
    return slot == 1 ? nullptr : Tournament::ask(survivors, slot, random);
  }

  [[nodiscard]] std::vector<Individual> tell(std::vector<Individual> candidates) const override {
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
};

// The baseline: nothing is inherited.
class RandomSearch : public Tournament {
 public:
  using Tournament::Tournament;

  const Individual* ask(std::span<const Individual> /*survivors*/, int /*slot*/,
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
