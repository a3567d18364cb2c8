// The two inner loops of a mould, on Highway. Every target gives the same bits.
#pragma once

#include "world/flat/mould/mould_scene.hpp"
#include "world/flat/mould/particles.hpp"

namespace fibra {

inline constexpr int block_size = 512;  // particles; a block's scratch stays in the first cache

// Where each particle of a block would go.
struct Proposals {
  float* x;  // these two may be the particles' own columns
  float* y;
  std::int32_t* cell;
  std::uint32_t* lot;  // a hash of the key and the id, below 2^31; no two ids share one
};

// Senses and turns `count` particles from `first` on, at most a block. It works in whole packs.
void steer_block(const Strain& strain, const CellGrid& grid, const float* scent, std::uint64_t key,
                 Particles::Columns& particles, int first, int count, const Proposals& out);

// A trail, and what has been laid on it in this step.
struct LaidTrail {
  const float* trail;
  const std::uint16_t* visits;
  float deposit;
};

// The slime's trail: a 3 × 3 mean that wraps, less its decay. `walls` may be null.
void diffuse_rows(const CellGrid& grid, const LaidTrail& laid, const SlimeSettings& slime,
                  const std::uint8_t* walls, int first_row, int end_row, float* out);

// The physarum's: it saturates, and then loses `decrease`.
void fade_rows(const CellGrid& grid, const LaidTrail& laid, float decrease, int first_row, int end_row,
               float* out);

}  // namespace fibra
