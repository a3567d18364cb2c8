#include "evolution/job.hpp"

#include <cmath>

#include "genome/variation.hpp"
#include "world/judgement.hpp"

namespace fibra {

Breeder::Breeder(const Experiment& experiment)
    : experiment_(experiment),
      settings_(read_settings<SearchSettings>(experiment.recipe.settings)),
      species_(make_species(experiment.recipe)) {}

Random Breeder::stream(int generation, int slot, Purpose purpose) const {
  return Random(experiment_.seed.value(), generation, slot, static_cast<std::uint64_t>(purpose));
}

std::unique_ptr<Creature> Breeder::grow(const Entrant& entrant) const {
  std::unique_ptr<Creature> creature = species_->grow(entrant.genome);
  if (!entrant.ordeal) return creature;
  std::vector<Ordeal> ordeals = creature->ordeals();
  return std::move(ordeals.at(*entrant.ordeal).creature);
}

Bits Breeder::conceive(const Job& job) const {
  Random random = stream(job.generation, job.slot, Purpose::Variation);
  const auto max_bits = static_cast<std::size_t>(settings_.max_bits);
  if (job.kind == Job::Kind::Found) {
    const Bits founder = species_->founder(random);
    return founder.slice(0, std::min(founder.size(), max_bits));
  }
  const Bits child = job.mate ? crossover(job.genome, *job.mate, random) : species_->vary(job.genome, random);
  return child.size() <= std::max(max_bits, job.genome.size()) ? child : job.genome;
}

JobResult Breeder::run(const Job& job, const StopFlag& stop) const {
  Screened child{job.kind == Job::Kind::Judge ? job.genome : conceive(job), {}};
  if (job.kind != Job::Kind::Judge && settings_.method != Method::Random) {
    Random random = stream(job.generation, job.slot, Purpose::Screen);
    child = species_->screen(child.genome, settings_.max_bits, random, stop);
  }
  const std::unique_ptr<Creature> creature = species_->grow(child.genome);
  Judgement judgement =
      judge(*creature, selection_seeds(*experiment_.seed, job.generation, settings_.trials), stop);
  for (double& coordinate : judgement.coordinates) coordinate = std::isfinite(coordinate) ? coordinate : 0;
  return {std::move(child.genome),      creature->bars(), judgement.score, judgement.coordinates,
          child.work += judgement.work, judgement.failure};
}

}  // namespace fibra
