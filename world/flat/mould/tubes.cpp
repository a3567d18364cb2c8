#include "world/flat/mould/tubes.hpp"

#include <limits>
#include <numbers>
#include <queue>

#include "world/flat/vec2.hpp"

namespace fibra {
namespace {

constexpr int crowd_reach = 2;          // a cell is tube if the 5 × 5 square around it
constexpr int crowd_size = 4;           // holds this many particles
constexpr std::size_t least_loop = 30;  // cells; a smaller hole is a gap between particles
constexpr double tube_width = 8;        // cells
constexpr double unreached = std::numeric_limits<double>::infinity();

std::array<bool, 8> ring_of(const Mask& mask, int cell) {
  std::array<bool, 8> ring{};
  for (int d = 0; d < 8; ++d) {
    const int column = cell % mask.width + compass[d][0];
    const int row = cell / mask.width + compass[d][1];
    ring[d] = column >= 0 && column < mask.width && row >= 0 && row < mask.height && mask.at(column, row);
  }
  return ring;
}

// It ends no line, and its neighbours stay joined without it: Yokoi's connectivity number is 1.
bool is_spare(const std::array<bool, 8>& ring) {
  int crossings = 0;
  for (int d = 0; d < 8; d += 2) crossings += !ring[d] && (ring[d + 1] || ring[(d + 2) % 8]) ? 1 : 0;
  return crossings == 1 && std::ranges::count(ring, true) > 1;
}

// Peels each side in turn, down to lines one cell wide. Only the neighbours of a peeled cell can change.
void thin(Mask& mask, const Mask& kept) {
  std::vector<int> front;
  for (int cell = 0; cell < mask.cells.size(); ++cell) {
    if (mask.cells[cell] != 0) front.push_back(cell);
  }
  while (!front.empty()) {
    std::vector<int> touched;
    for (const int side : {0, 4, 2, 6}) {
      std::vector<int> exposed;
      for (const int cell : front) {
        if (mask.cells[cell] > kept.cells[cell] && !ring_of(mask, cell)[side]) exposed.push_back(cell);
      }
      for (const int cell : exposed) {
        const std::array<bool, 8> ring = ring_of(mask, cell);
        if (!is_spare(ring)) continue;
        mask.cells[cell] = 0;
        for (int d = 0; d < 8; ++d) {
          if (ring[d]) touched.push_back(cell + compass[d][1] * mask.width + compass[d][0]);
        }
      }
    }
    std::ranges::sort(touched);
    touched.erase(std::ranges::unique(touched).begin(), touched.end());
    front = std::move(touched);
  }
}

struct Link {
  int to;
  double length;
};

// One node for each cell of the lines.
struct Graph {
  explicit Graph(const Mask& lines) {
    for (int cell = 0; cell < lines.cells.size(); ++cell) {
      if (lines.cells[cell] != 0) cells.push_back(cell);
    }
    for (const int cell : cells) {
      const std::array<bool, 8> ring = ring_of(lines, cell);
      std::vector<Link>& from = links.emplace_back();
      for (int d = 0; d < 8; ++d) {
        // A diagonal across a corner would make a loop of three cells.
        if (!ring[d] || (d % 2 == 1 && (ring[d - 1] || ring[(d + 1) % 8]))) continue;
        from.push_back({node_of(cell + compass[d][1] * lines.width + compass[d][0]),
                        d % 2 == 1 ? std::numbers::sqrt2 : 1});
        length += from.back().length / 2;
      }
    }
  }

  [[nodiscard]] int node_of(int cell) const {
    return static_cast<int>(std::ranges::lower_bound(cells, cell) - cells.begin());
  }

  std::vector<int> cells;
  std::vector<std::vector<Link>> links;
  double length = 0;
};

std::vector<double> distances_from(const Graph& graph, int start) {
  std::vector<double> distances(graph.links.size(), unreached);
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
  open.emplace(0, start);
  while (!open.empty()) {
    const auto [distance, node] = open.top();
    open.pop();
    if (distances[node] != unreached) continue;
    distances[node] = distance;
    for (const Link& link : graph.links[node]) open.emplace(distance + link.length, link.to);
  }
  return distances;
}

// Tarjan's search for bridges. A cut is fatal at a bridge with sites on both sides.
double share_of_cuts_survived(const Graph& graph, std::span<const int> sites) {
  struct Visit {
    int order = -1;
    int lowest = 0;  // the earliest node that it or its descendants link back to
    int sites = 0;   // at it and its descendants
    Link parent{-1, 0};
    int links_seen = 0;
  };
  std::vector<Visit> visits(graph.links.size());
  for (const int site : sites) ++visits[site].sites;
  double safe = 0;
  double fatal = 0;
  for (const int root : sites) {
    if (visits[root].order >= 0) continue;
    int count = 0;
    double looped = 0;
    std::vector<int> below_bridges;
    visits[root].order = count++;
    for (int node = root; node >= 0;) {
      Visit& visit = visits[node];
      if (visit.links_seen < graph.links[node].size()) {
        const Link& link = graph.links[node][visit.links_seen++];
        Visit& next = visits[link.to];
        if (next.order < 0) {
          next.order = next.lowest = count++;
          next.parent = {node, link.length};
          node = link.to;
        } else if (link.to != visit.parent.to && next.order < visit.order) {
          visit.lowest = std::min(visit.lowest, next.order);
          looped += link.length;
        }
        continue;
      }
      if (visit.lowest == visit.order) below_bridges.push_back(node);
      if (visit.lowest < visit.order) looped += visit.parent.length;
      node = visit.parent.to;
      if (node < 0) break;
      visits[node].lowest = std::min(visits[node].lowest, visit.lowest);
      visits[node].sites += visit.sites;
    }
    if (visits[root].sites > 1) safe += looped;
    // The root is a site, so there is always one above a bridge.
    for (const int node : below_bridges) fatal += visits[node].sites > 0 ? visits[node].parent.length : 0;
  }
  return safe > 0 ? safe / (safe + fatal) : 0;
}

double gap(const Disc& a, const Disc& b) { return Vec2{a.x - b.x, a.y - b.y}.length(); }

// Prim's algorithm.
double spanning_tree_length(std::vector<Disc> outside) {
  std::vector<double> gaps(outside.size(), unreached);
  double length = 0;
  for (std::size_t next = 0; outside.size() > 1;) {
    const Disc joined = outside[next];
    outside.erase(outside.begin() + next);
    gaps.erase(gaps.begin() + next);
    for (std::size_t i = 0; i < outside.size(); ++i) gaps[i] = std::min(gaps[i], gap(joined, outside[i]));
    next = std::ranges::min_element(gaps) - gaps.begin();
    length += gaps[next];
  }
  return length;
}

}  // namespace

Mask tubes_of(std::span<const Agent> particles, int width, int height) {
  Mask tubes(width, height);
  for (const Agent& particle : particles) {
    const auto x = static_cast<int>(particle.x);
    const auto y = static_cast<int>(particle.y);
    for (int row = std::max(y - crowd_reach, 0); row <= std::min(y + crowd_reach, height - 1); ++row) {
      for (int column = std::max(x - crowd_reach, 0); column <= std::min(x + crowd_reach, width - 1);
           ++column) {
        if (tubes.at(column, row) < crowd_size) ++tubes.at(column, row);
      }
    }
  }
  for (std::uint8_t& cell : tubes.cells) cell = cell == crowd_size ? 1 : 0;
  for (const std::vector<int>& hole : tubes.patches(false)) {
    if (hole.size() >= least_loop) continue;
    for (const int cell : hole) tubes.cells[cell] = 1;
  }
  return tubes;
}

NetworkSurvey survey_network(Mask tubes, std::span<const Disc> sites) {
  const double least_length = tubes.count() / tube_width;
  Mask centres(tubes.width, tubes.height);
  std::vector<Disc> present;
  std::vector<int> nodes;
  for (const Disc& site : sites) {
    for_cells_in({site.x, site.y}, tubes.width, tubes.height, [&](int column, int row) {
      tubes.paint(site, true);
      centres.at(column, row) = 1;
      present.push_back(site);
      nodes.push_back(row * tubes.width + column);
    });
  }
  if (present.size() < 2) return {};
  thin(tubes, centres);
  const Graph graph(tubes);
  for (int& node : nodes) node = graph.node_of(node);

  double pairs = 0;
  double along = 0;
  double straight = 0;
  for (std::size_t a = 1; a < nodes.size(); ++a) {
    const std::vector<double> distances = distances_from(graph, nodes[a]);
    for (std::size_t b = 0; b < a; ++b) {
      if (distances[nodes[b]] == unreached) continue;
      ++pairs;
      along += distances[nodes[b]];
      straight += gap(present[a], present[b]);
    }
  }
  return {.linked = 2 * pairs / static_cast<double>(nodes.size() * (nodes.size() - 1)),
          .length_ratio = std::max(graph.length, least_length) / std::max(spanning_tree_length(present), 1.0),
          .mean_path = along / std::max(pairs, 1.0),
          .path_ratio = along / std::max(straight, 1.0),
          .cuts_survived = share_of_cuts_survived(graph, nodes)};
}

double NetworkSurvey::score() const {
  return linked * (0.25 + 0.75 * cuts_survived) / std::max(length_ratio, 1.0);
}

std::vector<Measure> NetworkSurvey::measures() const {
  return {{"network_score", "", score()},
          {"sites_linked", "share", linked},
          {"length_ratio", "spanning trees", length_ratio},
          {"mean_path", "cells", mean_path},
          {"path_ratio", "straight lines", path_ratio},
          {"cuts_survived", "share", cuts_survived}};
}

}  // namespace fibra
