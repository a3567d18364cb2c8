// A file with its substructures read, placed and bonded: nodes and tagged pairs, not yet rods and cables.
#pragma once

#include "exchange/ntrt/builders.hpp"

namespace fibra::ntrt {

inline constexpr int max_include_depth = 32;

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

struct Expansion {
  Assembly top;
  Builders builders;
  Names notices;
};

[[nodiscard]] Expansion expand(const std::filesystem::path& path);

}  // namespace fibra::ntrt
