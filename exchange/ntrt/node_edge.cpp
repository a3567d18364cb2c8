#include "exchange/ntrt/node_edge.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace fibra::ntrt {
namespace {

// A row of a node_edge bond: a lone node on one side, and an edge on the other.
struct Saddle {
  Vector node;
  std::array<Vector, 2> edge;
  int node_side;

  [[nodiscard]] Vector point_on(int side) const {
    return side == node_side ? node : (edge[0] + edge[1]) * 0.5;
  }
};

std::vector<Saddle> find_saddles(const Group& bond, std::array<Assembly*, 2> sides) {
  if (bond.rows.size() < 3) refuse("{}: a node_edge bond needs three rows or more", bond.origin);
  std::vector<Saddle> saddles;
  for (const Row& row : bond.rows) {
    const int node_side = row.ends[0].find('/') == std::string::npos ? 0 : 1;
    const Names edge = split_at(row.ends[1 - node_side], '/');
    if (edge.size() != 2 || row.ends[node_side].find('/') != std::string::npos) {
      refuse("{}: a node_edge row needs one node and one edge, as [a, b/c] has", row.origin);
    }
    Assembly& edge_side = *sides[1 - node_side];
    saddles.push_back({find_node(*sides[node_side], row.ends[node_side], row.origin),
                       {find_node(edge_side, edge[0], row.origin), find_node(edge_side, edge[1], row.origin)},
                       node_side});
  }
  return saddles;
}

// One side's points in a node_edge bond.
struct Face {
  Face(const std::vector<Saddle>& saddles, int side, const Origin& origin) {
    for (const Saddle& saddle : saddles) points.push_back(saddle.point_on(side));
    centre = mean_of(points);
    normal = cross(points[1] - points[0], points[2] - points[0]);
    if (norm(normal) <= same_place || coincide(points[0], centre)) {
      refuse("{}: the first three rows of this bond give no direction; start with three corners of a face",
             origin);
    }
  }

  std::vector<Vector> points;
  Vector centre{};
  Vector normal{};
};

// Turns the second side so that its face lies on the first side's, then so that their first points line up.
void dock(const Group& bond, std::array<Assembly*, 2> sides) {
  const std::vector<Saddle> saddles = find_saddles(bond, sides);
  const Face fixed(saddles, 0, bond.origin);
  const Face moving(saddles, 1, bond.origin);
  const Rotation tilt = shortest_arc(moving.normal, fixed.normal, moving.points[1] - moving.points[0]);
  const Rotation twist =
      shortest_arc(tilt(moving.points[0] - moving.centre), fixed.points[0] - fixed.centre, fixed.normal);
  move(*sides[1], [&](Vector at) { return fixed.centre + twist(tilt(at - moving.centre)); });
}

// Takes away the cables that a node_edge bond replaces: along its edges, and between its lone nodes.
void unlace(Assembly& side, const std::vector<Saddle>& saddles, const Builders& builders,
            const Origin& origin) {
  const auto is_lone_node = [&](Vector at) {
    return std::ranges::any_of(saddles, [&](const Saddle& saddle) { return coincide(saddle.node, at); });
  };
  const auto replaced = [&](const Pair& pair) {
    const bool is_edge = std::ranges::any_of(saddles, [&](const Saddle& saddle) {
      return (coincide(saddle.edge[0], pair.ends[0]) && coincide(saddle.edge[1], pair.ends[1])) ||
             (coincide(saddle.edge[0], pair.ends[1]) && coincide(saddle.edge[1], pair.ends[0]));
    });
    if (!is_edge && !std::ranges::all_of(pair.ends, is_lone_node)) return false;
    const bool rigid = builders.match(pair.tags, {Makes::Rod, Makes::Box}) != nullptr;
    if (is_edge && rigid) {
      refuse("{}: an edge of this bond is the rod at {}; choose edges that are cables", origin,
             pair.row.origin);
    }
    return !rigid;
  };
  for (Assembly* part : breadth_first(side)) std::erase_if(part->pairs, replaced);
}

}  // namespace

std::vector<Pair> bond_node_edge(const Group& bond, std::array<Assembly*, 2> sides,
                                 const Builders& builders) {
  dock(bond, sides);
  const std::vector<Saddle> saddles = find_saddles(bond, sides);
  for (Assembly* side : sides) unlace(*side, saddles, builders, bond.origin);
  std::vector<Pair> pairs;
  for (std::size_t i = 0; i < saddles.size(); ++i) {
    pairs.push_back({{saddles[i].edge[0], saddles[i].node}, bond.tags, bond.rows[i]});
    pairs.push_back({{saddles[i].node, saddles[i].edge[1]}, bond.tags, bond.rows[i]});
  }
  return pairs;
}

}  // namespace fibra::ntrt
