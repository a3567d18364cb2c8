#include "world/flat/walker_world.hpp"

#include "physics/portable_math.hpp"
#include "world/flat/parallel.hpp"

namespace fibra {
namespace {

constexpr int no_edge = -1;

double wrapped(double at, double side) {
  const double within = at - side * std::floor(at / side);
  return within < side ? within : 0;
}

// The shorter way round.
double across(double gap, double side) { return wrapped(gap + side / 2, side) - side / 2; }

Mask shape_of(const WalkerScene& scene) {
  using Surface = WalkerScene::Surface;
  Mask shape(scene.field.width, scene.field.height);
  const double size = std::min(shape.width, shape.height);
  const double x = shape.width / 2.0;
  const double y = shape.height / 2.0;
  const double half = 0.45 * size;
  if (scene.surface == Surface::Circle) shape.paint({x, y, half}, true);
  if (scene.surface == Surface::Square) shape.add_rectangles({{x - half, y - half, x + half, y + half}});
  if (scene.surface == Surface::Mouse) {
    shape.paint({x, y - 0.1 * size, 0.35 * size}, true);
    for (const double ear : {-0.3, 0.3}) shape.paint({x + ear * size, y + 0.25 * size, 0.17 * size}, true);
  }
  shape.add_rectangles(scene.walls);
  return shape;
}

}  // namespace

void WalkerScene::describe(Keys& keys) {
  field.describe(keys);
  describe_walls(keys, walls, "Rectangles of surface, in cells from the lower left corner");
  keys.choice("walker.surface", surface, {"circle", "square", "mouse", "none"}, "The shape to walk round");
  keys.number("walker.step", rule.step, {0, 100'000}, "cells", "The length of a step");
  keys.number("walker.turn_share", rule.share, {0, 1}, "",
              "How much of the turn towards the chosen cell it makes");
}

WalkerWorld::WalkerWorld(WalkerScene scene, std::uint64_t seed)
    : scene_(std::move(scene)), surface_(shape_of(scene_)) {
  find_edges();
  std::vector<int> starts;
  for (int cell = 0; cell < nearest_edge_.size(); ++cell) {
    if (nearest_edge_[cell] == cell || nearest_edge_[cell] == no_edge) starts.push_back(cell);
  }
  // A shuffle as it goes: no two share a cell while there are cells enough.
  for (int i = 0; i < scene_.field.count; ++i) {
    const std::size_t next = i % starts.size();
    std::swap(starts[next], starts[next + draw(seed, 0, i) % (starts.size() - next)]);
    const auto [row, column] = std::div(starts[next], surface_.width);
    walkers_.push_back({i, 0, column + 0.5, row + 0.5, draw_between(0, 1, seed, 1, i)});
  }
}

int WalkerWorld::cell_at(int column, int row) const {
  return (row + surface_.height) % surface_.height * surface_.width +
         (column + surface_.width) % surface_.width;
}

// A flood outwards from the edges.
void WalkerWorld::find_edges() {
  nearest_edge_.assign(surface_.cells.size(), no_edge);
  const auto neighbour = [&](int cell, int d) {
    return cell_at(cell % surface_.width + compass[d][0], cell / surface_.width + compass[d][1]);
  };
  std::vector<int> reached;
  for (int cell = 0; cell < nearest_edge_.size(); ++cell) {
    for (int d = 0; d < 8 && nearest_edge_[cell] == no_edge; ++d) {
      if (surface_.cells[neighbour(cell, d)] != surface_.cells[cell])
        reached.push_back(nearest_edge_[cell] = cell);
    }
  }
  for (std::size_t done = 0; done < reached.size();) {
    const int cell = reached[done++];
    for (int d = 0; d < 8; d += 2) {
      const int next = neighbour(cell, d);
      if (nearest_edge_[next] != no_edge) continue;
      nearest_edge_[next] = nearest_edge_[cell];
      reached.push_back(next);
    }
  }
}

void WalkerWorld::advance() {
  in_ranges(static_cast<int>(walkers_.size()), 512, [&](int first, int end) {
    for (int i = first; i < end; ++i) walk(walkers_[i]);
  });
}

void WalkerWorld::walk(Agent& walker) const {
  const auto column = static_cast<int>(walker.x);
  const auto row = static_cast<int>(walker.y);
  const int here = cell_at(column, row);
  const auto turn_to_face = [&](double x, double y) {
    return static_cast<float>(across(turns_of(x, y) - walker.heading, 1));
  };
  std::array<Feeler<float>, compass.size()> feelers{};
  for (int d = 0; d < compass.size(); ++d) {
    const int x = column + compass[d][0];
    const int y = row + compass[d][1];
    if (surface_.cells[cell_at(x, y)] != surface_.cells[here])
      feelers[d] = {1, turn_to_face(x + 0.5 - walker.x, y + 0.5 - walker.y)};
  }

  // One that has lost the edge makes straight for it, and does not overshoot.
  WalkerRule<float> rule = scene_.rule;
  float way_back = 0;
  if (const int edge = nearest_edge_[here]; edge != here && edge != no_edge) {
    const auto [edge_row, edge_column] = std::div(edge, surface_.width);
    const double x = across(edge_column + 0.5 - walker.x, surface_.width);
    const double y = across(edge_row + 0.5 - walker.y, surface_.height);
    way_back = turn_to_face(x, y);
    rule.step = lesser(rule.step, static_cast<float>(std::sqrt(x * x + y * y)));
  }

  const Steering<float> steering = steer(rule, feelers.data(), static_cast<int>(feelers.size()), way_back);
  walker.heading = wrapped(walker.heading + steering.turn, 1);
  const Direction way = direction_of(walker.heading);
  walker.x = wrapped(walker.x + way.cosine * steering.step, surface_.width);
  walker.y = wrapped(walker.y + way.sine * steering.step, surface_.height);
}

void WalkerWorld::draw_surface(const Disc& disc, bool solid) {
  surface_.paint(disc, solid);
  find_edges();
}

WalkerScene WalkerWorld::scene() const {
  WalkerScene scene = scene_;
  scene.walls.clear();
  // The named shape stays if none of it has been rubbed out.
  if (!std::ranges::equal(shape_of(scene).cells, surface_.cells, std::less_equal()))
    scene.surface = WalkerScene::Surface::None;
  Mask drawn = shape_of(scene);
  std::ranges::transform(surface_.cells, drawn.cells, drawn.cells.begin(), std::greater());
  scene.walls = drawn.rectangles();
  return scene;
}

std::vector<Agent> WalkerWorld::agents() const {
  std::vector<Agent> agents = walkers_;
  for (Agent& agent : agents) {
    agent.x -= surface_.width / 2.0;
    agent.y -= surface_.height / 2.0;
  }
  return agents;
}

std::vector<std::uint8_t> WalkerWorld::map() const {
  std::vector<std::uint8_t> map = surface_.cells;
  for (std::uint8_t& cell : map) cell *= 255;
  return map;
}

std::vector<Measure> WalkerWorld::measures() const {
  const auto on_edge = std::ranges::count_if(walkers_, [&](const Agent& walker) {
    const int here = cell_at(static_cast<int>(walker.x), static_cast<int>(walker.y));
    return nearest_edge_[here] == here;
  });
  return {{"solid_cells", "cells", 1.0 * surface_.count()},
          {"on_edge", "share",
           static_cast<double>(on_edge) / std::max(static_cast<double>(walkers_.size()), 1.0)}};
}

}  // namespace fibra
