// The particles of one species of mould, laid out for SIMD and kept in the order of the field's tiles.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "physics/lanes.hpp"

namespace fibra {

// Adding 48 to a share of the field leaves its fraction in the float's lowest 18 bits. That wraps it and
// makes it an integer at once, and no number, however wild, can lead outside the field.
inline constexpr float fraction_magic = 48;
inline constexpr int fraction_bits = 18;
inline constexpr std::uint32_t fraction_mask = (1U << fraction_bits) - 1;

// Along a side of so many cells, in units of 2^-18 cell.
inline std::uint32_t fine_place(float share, int side) {
  return (std::bit_cast<std::uint32_t>(share + fraction_magic) & fraction_mask) * side;
}

// Where the cells of a field lie in memory.
struct CellGrid {
  // A stride of an odd number of cache lines keeps the rows of a tile from evicting each other.
  CellGrid(int columns, int rows) : width(columns), height(rows), stride((columns + 15) / 16 * 16 | 16) {}

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(stride) * height; }
  [[nodiscard]] int column_of(float x) const {
    return static_cast<int>(fine_place(x, width) >> fraction_bits);
  }
  [[nodiscard]] int row_of(float y) const { return static_cast<int>(fine_place(y, height) >> fraction_bits); }
  [[nodiscard]] int cell(int column, int row) const { return row * stride + column; }
  [[nodiscard]] int cell_of(float x, float y) const { return cell(column_of(x), row_of(y)); }

  int width;
  int height;
  int stride;
};

// Places are shares of the field's width and height, and headings are turns: all wrap at 1.
struct Particle {
  float x = 0;
  float y = 0;
  float heading = 0;
  std::uint32_t id = 0;
};

// One thread's work: some rows, which it alone writes to, and the particles that were last seen in them.
struct RowBand {
  int first_row = 0;
  int end_row = 0;
  int first = 0;  // a multiple of brood_lanes
  int end = 0;
};

class Particles {
 public:
  // Each column is padded to whole packs with particles that do not count.
  struct Columns {
    std::vector<float> x, y, heading;
    std::vector<std::uint32_t> id;

    void resize(int count);
    [[nodiscard]] Particle get(int i) const { return {x[i], y[i], heading[i], id[i]}; }
    void set(int i, const Particle& to) { x[i] = to.x, y[i] = to.y, heading[i] = to.heading, id[i] = to.id; }
  };

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Particle operator[](int i) const { return columns_.get(i); }
  [[nodiscard]] Columns& columns() { return columns_; }

  void add(const Particle& particle);
  void remove(int i);  // the last one takes its place

  // Puts neighbours together, so that their sensors share cache lines. No result depends on the order.
  void sort(const CellGrid& grid);

  // They cover every row and every particle, as of the last sort.
  [[nodiscard]] std::vector<RowBand> bands(const CellGrid& grid) const;

 private:
  Columns columns_;
  Columns spare_;
  int size_ = 0;
  std::vector<int> tile_row_starts_;
};

}  // namespace fibra
