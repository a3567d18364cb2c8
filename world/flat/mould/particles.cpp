#include "world/flat/mould/particles.hpp"

#include <algorithm>
#include <utility>

#include "world/flat/parallel.hpp"

namespace fibra {
namespace {

constexpr int tile_width = 64;
constexpr int tile_height = 16;
constexpr int least_particles_a_thread = 8192;
constexpr int least_rows_a_band = 32;

}  // namespace

void Particles::Columns::resize(int count) {
  const int padded = (count + brood_lanes - 1) / brood_lanes * brood_lanes;
  for (auto* column : {&x, &y, &heading}) column->resize(padded);
  id.resize(padded);
}

void Particles::add(const Particle& particle) {
  if (size_ == columns_.x.size()) columns_.resize(size_ + 1);
  columns_.set(size_++, particle);
}

void Particles::remove(int i) { columns_.set(i, columns_.get(--size_)); }

void Particles::sort(const CellGrid& grid) {
  const int tiles_across = (grid.width + tile_width - 1) / tile_width;
  const int tiles = tiles_across * ((grid.height + tile_height - 1) / tile_height);
  const int parts = parts_for(size_, least_particles_a_thread);
  std::vector<std::vector<int>> places(parts, std::vector<int>(tiles));
  const auto for_each_particle = [&](const auto& visit) {
    in_parallel(parts, [&, grid, tiles_across](int part) {
      const auto start = [&](std::int64_t of) { return static_cast<int>(size_ * of / parts); };
      int* const place = places[part].data();
      for (int i = start(part), end = start(part + 1); i < end; ++i) {
        const unsigned row = grid.row_of(columns_.y[i]);
        const unsigned column = grid.column_of(columns_.x[i]);
        visit(i, place[row / tile_height * tiles_across + column / tile_width]++);
      }
    });
  };

  // A counting sort: count each tile's particles, turn the counts into places, and deal the particles out.
  for_each_particle([](int /*from*/, int /*to*/) {});
  tile_row_starts_.clear();
  for (int tile = 0, next = 0; tile < tiles; ++tile) {
    if (tile % tiles_across == 0) tile_row_starts_.push_back(next);
    for (std::vector<int>& place : places) next += std::exchange(place[tile], next);
  }
  spare_.resize(size_);
  for_each_particle([&](int from, int to) { spare_.set(to, columns_.get(from)); });
  std::swap(columns_, spare_);
}

std::vector<RowBand> Particles::bands(const CellGrid& grid) const {
  const int count =
      std::min(parts_for(size_, least_particles_a_thread), parts_for(grid.height, least_rows_a_band));
  std::vector<RowBand> bands(count, {.end_row = grid.height, .end = size_});
  for (int b = 1; b < count; ++b) {
    const auto first = static_cast<int>(std::int64_t{size_} * b / count / brood_lanes * brood_lanes);
    const auto tile_row = std::ranges::lower_bound(tile_row_starts_, first);
    const auto row = static_cast<int>(tile_row - tile_row_starts_.begin()) * tile_height;
    const int start = tile_row == tile_row_starts_.end() ? size_ : std::min(*tile_row, size_);
    bands[b - 1].end_row = bands[b].first_row = std::min(row, grid.height);
    bands[b - 1].end = bands[b].first = start / brood_lanes * brood_lanes;
  }
  return bands;
}

}  // namespace fibra
