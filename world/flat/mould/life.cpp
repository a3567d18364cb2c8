// Births, deaths and edits of a mould. A dead particle's id goes to the next one born.
#include <utility>

#include "physics/portable_math.hpp"
#include "world/flat/mould/mould_world.hpp"

namespace fibra {
namespace {

constexpr float cluster_density = 0.5F;
constexpr int steps_between_streams = 16;

float unit_draw(std::uint64_t key, std::uint64_t first, std::uint64_t second = 0) {
  return draw_between(0, 1, key, first, second);
}

void note(Rows& discs, const Disc& disc) {
  if (discs.size() == max_discs) refuse("a scene holds at most {} of these; remove some first", max_discs);
  discs.push_back({disc.x, disc.y, disc.radius});
}

void forget_within(Rows& discs, const Disc& disc) {
  std::erase_if(discs, [&](const auto& row) {
    return disc.holds(row[0], row[1]) || Disc::from_row(row).holds(disc.x, disc.y);
  });
}

}  // namespace

bool MouldWorld::add(int species, int column, int row, float heading) {
  if (walls_.at(column, row) != 0) return false;
  if (scene_.exclusive() && std::exchange(claims_[grid_.cell(column, row)], taken) == taken) return false;
  const std::uint32_t id = free_ids_.empty() ? next_id_++ : free_ids_.top();
  if (!free_ids_.empty()) free_ids_.pop();
  colonies_[species].particles.add({(static_cast<float>(column) + 0.5F) / static_cast<float>(grid_.width),
                                    (static_cast<float>(row) + 0.5F) / static_cast<float>(grid_.height),
                                    heading, id});
  return true;
}

std::vector<int> MouldWorld::start_cells() const {
  const int side_margin = scene_.margin(grid_.width);
  const int end_margin = scene_.margin(grid_.height);
  std::vector<int> open;
  for (int row = end_margin; row < grid_.height - end_margin; ++row) {
    for (int column = side_margin; column < grid_.width - side_margin; ++column) {
      if (!walls_.at(column, row)) open.push_back(row * grid_.width + column);
    }
  }
  return open;
}

void MouldWorld::scatter() {
  const int count = scene_.field.count;
  if (count == 0) return;
  std::vector<int> open = start_cells();
  if (open.size() < (scene_.exclusive() ? count : 1)) scene_.refuse_crowd(open.size());
  const std::uint64_t places = key(Draw::Start);
  const std::uint64_t headings = key(Draw::Heading);
  for (int i = 0; i < count; ++i) {
    int& cell = open[draw(places, i, 0) % open.size()];
    add(i % species(), cell % grid_.width, cell / grid_.width, unit_draw(headings, i));
    if (!scene_.exclusive()) continue;
    cell = open.back();
    open.pop_back();
  }
}

void MouldWorld::grow_cluster(const Disc& disc, int index) {
  for_cells_in(disc, grid_.width, grid_.height, [&](int column, int row) {
    if (population() >= scene_.dish.limit) return;
    if (unit_draw(key(Draw::Cluster), index, grid_.cell(column, row)) >= cluster_density) return;
    const auto inwards = static_cast<float>(turns_of(disc.x - column - 0.5, disc.y - row - 0.5));
    add(index % species(), column, row, inwards + 0.5F < 1 ? inwards + 0.5F : 0);
  });
}

void MouldWorld::emit() {
  const Dish& dish = scene_.dish;
  for (int e = 0; e < dish.emitters.size(); ++e) {
    const Disc disc = Disc::from_row(dish.emitters[e]);
    for (int n = 0; n < dish.emitter_rate && population() < dish.limit; ++n) {
      const float heading = unit_draw(key(Draw::Emitter), e, 2 * n);
      const double distance = disc.radius * std::sqrt(unit_draw(key(Draw::Emitter), e, 2 * n + 1));
      const Direction out = direction_of(heading);
      for_cells_in({disc.x + distance * out.cosine, disc.y + distance * out.sine}, grid_.width, grid_.height,
                   [&](int column, int row) { add(e % species(), column, row, heading); });
    }
  }
}

void MouldWorld::follow_stream() {
  const Dish& dish = scene_.dish;
  if (dish.streaming == 0 || dish.food.size() < 2) return;
  if (steps() % steps_between_streams == 0) {
    std::vector<float> all(scene_.field.cells());
    for (const Colony& colony : colonies_) {
      for (int row = 0; row < grid_.height; ++row) {
        float* const to = &all[row * grid_.width];
        std::transform(to, to + grid_.width, &colony.trail[grid_.cell(0, row)], to, std::plus());
      }
    }
    streaming_ = Streaming(walls_, all, food_sites(), steps() / steps_between_streams % dish.food.size());
  }
  if (!streaming_.flows()) return;
  const std::uint64_t deaths = key(Draw::Death);
  const std::uint64_t births = key(Draw::Rebirth);
  for (int s = 0; s < species(); ++s) {
    Colony& colony = colonies_[s];
    colony.unborn +=
        remove_if(colony, [&](const Particle& one) { return unit_draw(deaths, 0, one.id) < dish.streaming; });
    for (int n = 0, waiting = colony.unborn; n < waiting; ++n) {
      const Streaming::Place place = streaming_.place(draw(births, s, n));
      if (add(s, place.column, place.row, place.heading)) --colony.unborn;
    }
  }
}

int MouldWorld::remove_if(Colony& colony, const std::function<bool(const Particle&)>& doomed) {
  const int before = colony.particles.size();
  for (int i = before - 1; i >= 0; --i) {
    const Particle particle = colony.particles[i];
    if (!doomed(particle)) continue;
    if (scene_.exclusive()) claims_[grid_.cell_of(particle.x, particle.y)] = vacant;
    free_ids_.push(particle.id);
    colony.particles.remove(i);
  }
  return before - colony.particles.size();
}

// What has been bitten off stays bitten.
void MouldWorld::lay_food() {
  Mask cells(grid_.width, grid_.height);
  for (const auto& site : scene_.dish.food) cells.paint(Disc::from_row(site), true);
  std::erase_if(morsels_, [&](const Morsel& morsel) {
    return std::exchange(cells.at(morsel.column, morsel.row), 0) == 0 ||
           walls_.at(morsel.column, morsel.row) != 0;
  });
  for (int row = 0; row < grid_.height; ++row) {
    for (int column = 0; column < grid_.width; ++column) {
      if (cells.at(column, row) > walls_.at(column, row)) morsels_.push_back({column, row});
    }
  }
}

void MouldWorld::set_wall(int column, int row, bool wall) {
  if ((walls_.at(column, row) != 0) == wall) return;
  const int cell = grid_.cell(column, row);
  wall_cells_.resize(grid_.size());
  walls_.at(column, row) = wall_cells_[cell] = wall ? 1 : 0;
  if (scene_.exclusive()) claims_[cell] = wall ? taken : vacant;
}

void MouldWorld::add_cluster(const Disc& disc) {
  note(scene_.dish.clusters, disc);
  grow_cluster(disc, static_cast<int>(scene_.dish.clusters.size()) - 1);
}

void MouldWorld::add_emitter(const Disc& disc) { note(scene_.dish.emitters, disc); }

void MouldWorld::add_food(const Disc& disc) {
  note(scene_.dish.food, disc);
  lay_food();
}

void MouldWorld::add_wall(const Disc& disc) {
  kill(disc);
  for_cells_in(disc, grid_.width, grid_.height, [&](int column, int row) { set_wall(column, row, true); });
  lay_food();
}

void MouldWorld::kill(const Disc& disc) {
  Mask dead(grid_.width, grid_.height);
  for_cells_in(disc, grid_.width, grid_.height, [&](int column, int row) {
    dead.at(column, row) = 1;
    for (Colony& colony : colonies_) colony.trail[grid_.cell(column, row)] = 0;
  });
  for (Colony& colony : colonies_) {
    remove_if(colony,
              [&](const Particle& at) { return dead.at(grid_.column_of(at.x), grid_.row_of(at.y)) != 0; });
  }
  forget_within(scene_.dish.emitters, disc);
  std::erase_if(scene_.dish.clusters, [&](const auto& row) { return disc.holds(row[0], row[1]); });
}

void MouldWorld::erase(const Disc& disc) {
  for_cells_in(disc, grid_.width, grid_.height, [&](int column, int row) { set_wall(column, row, false); });
  forget_within(scene_.dish.food, disc);
  lay_food();
}

}  // namespace fibra
