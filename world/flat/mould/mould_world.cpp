#include "world/flat/mould/mould_world.hpp"

#include "base/statistics.hpp"
#include "world/flat/mould/tubes.hpp"

namespace fibra {

MouldWorld::MouldWorld(MouldScene scene, std::uint64_t seed)
    : scene_(std::move(scene)),
      seed_(seed),
      grid_(scene_.field.width, scene_.field.height),
      walls_(grid_.width, grid_.height),
      claims_(scene_.exclusive() ? grid_.size() : 0, vacant),
      spare_trail_(grid_.size()) {
  const std::vector<Strain> strains = scene_.strains();
  for (const Strain& strain : strains) {
    colonies_.push_back({.strain = strain,
                         .trail = std::vector<float>(grid_.size()),
                         .scent = std::vector<float>(strains.size() > 1 ? grid_.size() : 0),
                         .visits = std::vector<std::uint16_t>(grid_.size())});
  }
  Mask walls(grid_.width, grid_.height);
  walls.add_rectangles(scene_.dish.walls);
  for (int row = 0; row < grid_.height; ++row) {
    for (int column = 0; column < grid_.width; ++column) set_wall(column, row, walls.at(column, row) != 0);
  }
  lay_food();
  scatter();
  for (int i = 0; i < scene_.dish.clusters.size(); ++i)
    grow_cluster(Disc::from_row(scene_.dish.clusters[i]), i);
}

void MouldWorld::tune(const MouldScene& scene) {
  scene_ = scene;
  const std::vector<Strain> strains = scene_.strains();
  for (int s = 0; s < species(); ++s) colonies_[s].strain = strains.at(s);
}

MouldScene MouldWorld::scene() const {
  MouldScene scene = scene_;
  scene.dish.walls = walls_.rectangles();
  // New walls may have left less room to start in.
  const auto room = static_cast<int>(start_cells().size());
  if (scene.exclusive() || room == 0) scene.field.count = std::min(scene.field.count, room);
  return scene;
}

int MouldWorld::population() const { return static_cast<int>(next_id_ - free_ids_.size()); }

Agent MouldWorld::as_agent(const Particle& particle, int species) const {
  constexpr double unit = 1.0 / (1 << fraction_bits);
  return {static_cast<int>(particle.id), species, fine_place(particle.x, grid_.width) * unit,
          fine_place(particle.y, grid_.height) * unit, particle.heading};
}

std::vector<Agent> MouldWorld::agents() const {
  std::vector<Agent> agents(next_id_, {.id = -1});
  for (int s = 0; s < species(); ++s) {
    const Particles& particles = colonies_[s].particles;
    for (int i = 0; i < particles.size(); ++i) agents[particles[i].id] = as_agent(particles[i], s);
  }
  std::erase_if(agents, [](const Agent& agent) { return agent.id < 0; });
  return agents;
}

std::optional<Agent> MouldWorld::agent(int id) const {
  for (int s = 0; s < species(); ++s) {
    const Particles& particles = colonies_[s].particles;
    for (int i = 0; i < particles.size(); ++i) {
      if (particles[i].id == id) return as_agent(particles[i], s);
    }
  }
  return std::nullopt;
}

float MouldWorld::trail(int species, int column, int row) const {
  return colonies_[species].trail[grid_.cell(column, row)];
}

bool MouldWorld::eaten(const Morsel& morsel) const {
  return scene_.dish.food_stock > 0 && morsel.bites >= scene_.dish.food_stock;
}

std::vector<Disc> MouldWorld::food_sites() const {
  std::vector<Disc> sites(scene_.dish.food.size());
  std::ranges::transform(scene_.dish.food, sites.begin(), Disc::from_row);
  return sites;
}

Mask MouldWorld::food() const {
  Mask food(grid_.width, grid_.height);
  for (const Morsel& morsel : morsels_) food.at(morsel.column, morsel.row) = eaten(morsel) ? 0 : 1;
  return food;
}

std::vector<std::uint8_t> MouldWorld::trail_map(int species) const {
  const Colony& colony = colonies_[species];
  float white = max_pheromone;
  if (scene_.is_slime()) {
    // A sample by id, which does not depend on the order in memory.
    const std::uint32_t sample = 1 + 2 * (colony.particles.size() / 4096);
    std::vector<double> underfoot;
    for (int i = 0; i < colony.particles.size(); ++i) {
      const Particle at = colony.particles[i];
      if ((at.id / colonies_.size()) % sample == 0)
        underfoot.push_back(colony.trail[grid_.cell_of(at.x, at.y)]);
    }
    white = greater(2 * static_cast<float>(quantile(underfoot, 0.4)), greater(colony.strain.deposit, 1e-6F));
  }
  const float scale = max_pheromone / white;
  std::vector<std::uint8_t> map(scene_.field.cells());
  for (int row = 0; row < grid_.height; ++row) {
    const float* const from = &colony.trail[grid_.cell(0, row)];
    std::transform(from, from + grid_.width, map.begin() + row * grid_.width, [=](float trail) {
      return static_cast<std::uint8_t>(lesser(trail * scale, max_pheromone));
    });
  }
  return map;
}

std::vector<std::uint8_t> MouldWorld::map() const {
  std::vector<std::uint8_t> brightest = trail_map(0);
  for (int s = 1; s < species(); ++s) {
    std::ranges::transform(brightest, trail_map(s), brightest.begin(),
                           [](auto a, auto b) { return std::max(a, b); });
  }
  return brightest;
}

std::vector<Measure> MouldWorld::measures() const {
  const Dish& dish = scene_.dish;
  if (dish.food_stock > 0 && !morsels_.empty()) {
    double bites = 0;
    for (const Morsel& morsel : morsels_) bites += morsel.bites;
    return {{"food_eaten", "share", bites / dish.food_stock / static_cast<double>(morsels_.size())}};
  }
  if (dish.food.size() < 2) return {};
  return survey_network(tubes_of(agents(), grid_.width, grid_.height), food_sites()).measures();
}

void MouldWorld::add_trail_to(Digest& digest) const {
  for (const Colony& colony : colonies_) {
    for (int row = 0; row < grid_.height; ++row)
      digest.add(std::span(&colony.trail[grid_.cell(0, row)], grid_.width));
  }
}

}  // namespace fibra
