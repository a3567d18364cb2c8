#pragma once

#include "exchange/ntrt/assembly.hpp"
#include "exchange/ntrt/builders.hpp"

namespace fibra::ntrt {

// Docks the second side on the first, and takes away the cables that the bond replaces. Returns its own.
[[nodiscard]] std::vector<Pair> bond_node_edge(const Group& bond, std::array<Assembly*, 2> sides,
                                               const Builders& builders);

}  // namespace fibra::ntrt
