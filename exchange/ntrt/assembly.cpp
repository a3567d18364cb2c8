#include "exchange/ntrt/assembly.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"

namespace fibra::ntrt {
namespace {

[[noreturn]] void refuse_name(std::string_view kind, const std::string& name, const Assembly& within,
                              const Names& known, const Origin& origin) {
  refuse("{}: no {} named '{}'{}; {}", origin, kind, excerpt(name),
         within.name.empty() ? "" : fmt::format(" in '{}'", excerpt(within.name)),
         known.empty() ? fmt::format("add it under '{}s'", kind)
                       : fmt::format("did you mean '{}'?", excerpt(nearest(name, known))));
}

Vector centroid(Assembly& top) {
  std::vector<Vector> places;
  for (const Assembly* part : breadth_first(top)) {
    for (const Node& node : part->nodes) places.push_back(node.at);
  }
  return mean_of(places);
}

}  // namespace

std::vector<Assembly*> breadth_first(Assembly& top) {
  std::vector<Assembly*> all{&top};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (Assembly& child : all[i]->children) all.push_back(&child);
  }
  return all;
}

Assembly& find_part(Assembly& within, const std::string& name, const Origin& origin) {
  const std::vector<Assembly*> parts = breadth_first(within);
  const auto found = std::ranges::find(parts.begin() + 1, parts.end(), name, &Assembly::name);
  if (found != parts.end()) return **found;
  Names known(parts.size() - 1);
  std::ranges::transform(parts.begin() + 1, parts.end(), known.begin(), &Assembly::name);
  refuse_name("substructure", name, within, known, origin);
}

Vector find_node(Assembly& top, const std::string& path, const Origin& origin) {
  const std::size_t last_dot = path.rfind('.');
  const std::string name = path.substr(last_dot + 1);
  Assembly* within = &top;
  if (last_dot != std::string::npos) {
    for (const std::string& part : split_at(path.substr(0, last_dot), '.'))
      within = &find_part(*within, part, origin);
  }
  const std::vector<Assembly*> parts =
      within->node_index.contains(name) ? std::vector{within} : breadth_first(*within);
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

void move(Assembly& top, const std::function<Vector(Vector)>& moved) {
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

}  // namespace fibra::ntrt
