#pragma once

#include "embryology/vocabulary.hpp"

namespace fibra {

// The slot of its brick that a word's first pick means, or -1 if the brick is dead or has no cables.
[[nodiscard]] int slot_of(const Gene& gene, const Body& body);

// The tempo and the muscles. The genes are in the genome's order; those of other acts may be left out.
[[nodiscard]] Brain grow_brain(std::span<const Gene> genes, const Body& body, const MuscleSettings& muscles);

// For each gene, whether those would differ without it.
[[nodiscard]] std::vector<bool> shapes_brain(std::span<const Gene> genes, const Body& body);

}  // namespace fibra
