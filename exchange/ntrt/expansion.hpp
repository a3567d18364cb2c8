#pragma once

#include "exchange/ntrt/assembly.hpp"
#include "exchange/ntrt/builders.hpp"

namespace fibra::ntrt {

// A file with its substructures read, placed and bonded.
struct Expansion {
  Assembly top;
  Builders builders;
  Names notices;
};

[[nodiscard]] Expansion expand(const std::filesystem::path& path);

}  // namespace fibra::ntrt
