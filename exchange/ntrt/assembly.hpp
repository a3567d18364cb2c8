// A tree of substructures, each with its nodes and tagged pairs: not yet rods and cables.
#pragma once

#include <functional>
#include <map>

#include "exchange/ntrt/file.hpp"

namespace fibra::ntrt {

// NTRTsim compares places exactly. This allows for rounding, which differs between its arithmetic and ours.
inline constexpr double same_place = 1e-9;
[[nodiscard]] inline bool coincide(Vector a, Vector b) { return norm(a - b) <= same_place; }

// It keeps copies of its nodes' places, and moves only with the assembly that declared it.
struct Pair {
  std::array<Vector, 2> ends;
  Names tags;
  Row row;
};

struct Assembly {
  std::string name;  // empty for the top file
  std::vector<Node> nodes;
  std::map<std::string, std::size_t> node_index;
  std::vector<Pair> pairs;
  std::vector<Assembly> children;
};

// The assembly and all below it, in the order in which names are looked up.
[[nodiscard]] std::vector<Assembly*> breadth_first(Assembly& top);

// Both refuse a name that is not there. A node's path is "node", or "part.node" with any number of parts.
[[nodiscard]] Assembly& find_part(Assembly& within, const std::string& name, const Origin& origin);
[[nodiscard]] Vector find_node(Assembly& top, const std::string& path, const Origin& origin);

[[nodiscard]] Vector mean_of(const std::vector<Vector>& places);

void move(Assembly& top, const std::function<Vector(Vector)>& moved);

// Turns, scales and shifts them.
void place_substructures(Assembly& parent, const std::vector<Substructure>& groups);

}  // namespace fibra::ntrt
