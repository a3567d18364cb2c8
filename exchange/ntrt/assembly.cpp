#include "exchange/ntrt/assembly.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace fibra::ntrt {
namespace {
namespace fs = std::filesystem;

// The assembly and all below it, in the order in which names are looked up.
std::vector<Assembly*> breadth_first(Assembly& top) {
  std::vector<Assembly*> all{&top};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (Assembly& child : all[i]->children) all.push_back(&child);
  }
  return all;
}

[[noreturn]] void refuse_name(std::string_view kind, const std::string& name, const Assembly& within,
                              const Names& known, const Origin& origin) {
  refuse("{}: no {} named '{}'{}; {}", origin, kind, excerpt(name),
         within.name.empty() ? "" : fmt::format(" in '{}'", excerpt(within.name)),
         known.empty() ? fmt::format("add it under '{}s'", kind)
                       : fmt::format("did you mean '{}'?", excerpt(nearest(name, known))));
}

Assembly& find_part(Assembly& within, const std::string& name, const Origin& origin) {
  Names known;
  for (Assembly* part : breadth_first(within)) {
    if (part == &within) continue;
    if (part->name == name) return *part;
    known.push_back(part->name);
  }
  refuse_name("substructure", name, within, known, origin);
}

// "node", or "part.node" with any number of parts.
Vector find_node(Assembly& top, const std::string& path, const Origin& origin) {
  const std::size_t last_dot = path.rfind('.');
  const std::string name = path.substr(last_dot + 1);
  Assembly* within = &top;
  if (last_dot != std::string::npos) {
    for (const std::string& part : split_at(path.substr(0, last_dot), '.'))
      within = &find_part(*within, part, origin);
  }
  const std::vector<Assembly*> parts = breadth_first(*within);
  for (const Assembly* part : parts) {
    const auto found = part->node_index.find(name);
    if (found != part->node_index.end()) return part->nodes[found->second].at;
  }
  Names known;
  for (const Assembly* part : parts) {
    for (const Node& node : part->nodes) known.push_back(node.name);
  }
  refuse_name("node", name, *within, known, origin);
}

Vector mean_of(const std::vector<Vector>& places) {
  const Vector sum = std::accumulate(places.begin(), places.end(), Vector{});
  return places.empty() ? sum : sum * (1.0 / places.size());
}

Vector centroid(Assembly& top) {
  std::vector<Vector> places;
  for (const Assembly* part : breadth_first(top)) {
    for (const Node& node : part->nodes) places.push_back(node.at);
  }
  return mean_of(places);
}

template <class Move>
void move(Assembly& top, const Move& moved) {
  for (Assembly* part : breadth_first(top)) {
    for (Node& node : part->nodes) node.at = moved(node.at);
    for (Pair& pair : part->pairs) pair.ends = {moved(pair.ends[0]), moved(pair.ends[1])};
  }
}

void place_substructures(Assembly& parent, const std::vector<Substructure>& groups) {
  for (const Substructure& group : groups) {
    if (!group.turn) continue;
    const Rotation rotation = rotation_about(group.turn->axis, group.turn->degrees / 360);
    for (const std::string& name : group.names) {
      Assembly& part = find_part(parent, name, group.origin);
      const Vector pivot = group.turn->reference.value_or(centroid(part));
      move(part, [&](Vector at) { return pivot + rotation(at - pivot); });
    }
  }
  for (const Substructure& group : groups) {
    for (std::size_t place = 0; place < group.names.size(); ++place) {
      Assembly& part = find_part(parent, group.names[place], group.origin);
      if (group.scale) {
        const Vector pivot = centroid(part);
        move(part, [&](Vector at) { return pivot + (at - pivot) * *group.scale; });
      }
      move(part,
           [&](Vector at) { return at + group.offset * static_cast<double>(place) + group.translation; });
    }
  }
}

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

class Expander {
 public:
  Expansion expand_top(const fs::path& path) {
    result_.top = include(path, path.string());
    return std::move(result_);
  }

 private:
  // Each file is parsed once, however often it is included.
  const File& parsed(const fs::path& path, const fs::path& identity) {
    auto found = files_.find(identity);
    if (found == files_.end()) {
      found = files_.emplace(identity, parse_file(read_text(path), path)).first;
      const Names& notices = found->second.notices;
      result_.notices.insert(result_.notices.end(), notices.begin(), notices.end());
    }
    return found->second;
  }

  void check_include(const fs::path& path, const Origin& origin) const {
    std::error_code unreadable;
    if (!fs::is_regular_file(path, unreadable)) {
      refuse("{}: the included file {} is missing; a path counts from the file that names it", origin,
             path.string());
    }
    if (std::ranges::count(open_, fs::weakly_canonical(path)) > 0) {
      refuse("{}: include cycle: {} comes to include itself; remove this substructure", origin,
             path.string());
    }
    if (open_.size() > max_include_depth) {
      refuse("{}: includes go more than {} deep, which is the limit", origin, max_include_depth);
    }
  }

  Assembly include(const fs::path& path, const Origin& origin) {
    items_.add(origin);
    open_.push_back(fs::weakly_canonical(path));
    const File& file = parsed(path, open_.back());
    Assembly assembly;
    for (const Substructure& group : file.substructures) {
      if (!group.path) continue;
      check_include(*group.path, group.origin);
      for (const std::string& name : group.names) {
        assembly.children.push_back(include(*group.path, group.origin));
        assembly.children.back().name = name;
      }
    }
    open_.pop_back();
    place_substructures(assembly, file.substructures);
    for (const Builder& builder : file.builders) {
      items_.add(origin);
      result_.builders.add(builder);
    }
    for (const Node& node : file.nodes) {
      items_.add(node.origin);
      assembly.node_index[node.name] = assembly.nodes.size();
      assembly.nodes.push_back(node);
    }
    for (const Group& group : file.groups) add_group(assembly, group);
    return assembly;
  }

  void add_group(Assembly& parent, const Group& group) {
    if (group.link == Link::Pair) add_rows(parent, group.rows, {&parent, &parent}, group.tags);
    for (std::size_t i = 1; i < group.chain.size(); ++i) {
      const std::string& first = group.chain[i - 1];
      const std::string& second = group.chain[i];
      const std::array sides{&find_part(parent, first, group.origin),
                             &find_part(parent, second, group.origin)};
      if (group.link == Link::NodeEdge) {
        add_saddles(parent, group, sides);
      } else {
        Names tags = group.tags;
        tags.insert(tags.end(), {first, second, fmt::format("{}/{}", first, second)});
        add_rows(parent, group.rows, sides, tags);
      }
    }
  }

  void add_rows(Assembly& parent, const std::vector<Row>& rows, std::array<Assembly*, 2> sides,
                const Names& tags) {
    for (const Row& row : rows) {
      const auto end = [&](int side) { return find_node(*sides[side], row.ends[side], row.origin); };
      add_pair(parent, {{end(0), end(1)}, tags, row});
    }
  }

  void add_saddles(Assembly& parent, const Group& bond, std::array<Assembly*, 2> sides) {
    dock(bond, sides);
    const std::vector<Saddle> saddles = find_saddles(bond, sides);
    for (Assembly* side : sides) unlace(*side, saddles, result_.builders, bond.origin);
    for (std::size_t i = 0; i < saddles.size(); ++i) {
      add_pair(parent, {{saddles[i].edge[0], saddles[i].node}, bond.tags, bond.rows[i]});
      add_pair(parent, {{saddles[i].node, saddles[i].edge[1]}, bond.tags, bond.rows[i]});
    }
  }

  void add_pair(Assembly& parent, Pair pair) {
    items_.add(pair.row.origin);
    parent.pairs.push_back(std::move(pair));
  }

  Expansion result_;
  std::map<fs::path, File> files_;
  std::vector<fs::path> open_;  // from the top file down to the one being read
  ItemCount items_;
};

}  // namespace

Expansion expand(const fs::path& path) { return Expander().expand_top(path); }

}  // namespace fibra::ntrt
