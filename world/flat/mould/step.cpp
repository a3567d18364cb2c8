// One step of a mould. Threads never share a cell: each writes only to the rows of its band, and hands back
// what strayed beyond them. Counts add and claims take a minimum, so the order does not matter.
#include <atomic>

#include "world/flat/mould/mould_world.hpp"
#include "world/flat/parallel.hpp"

namespace fibra {
namespace {

constexpr int steps_between_sorts = 32;
constexpr int look_ahead = 128;  // cells
constexpr int least_cells_a_thread = 1 << 15;

float random_heading(std::uint32_t lot) { return static_cast<float>(lot & 0xFFFF) * 0x1p-16F; }

void count_visit(std::uint16_t& visits) { visits += visits != 0xFFFF ? 1 : 0; }

void claim(std::uint32_t& cell, std::uint32_t lot) { cell = std::min(cell, lot + 1); }

// The cells of a band's rows.
struct Territory {
  Territory(const CellGrid& grid, const RowBand& band)
      : first(grid.cell(0, band.first_row)), size(grid.cell(0, band.end_row) - first) {}
  [[nodiscard]] bool holds(std::uint32_t cell) const { return cell - first < size; }

  std::uint32_t first;
  std::uint32_t size;
};

void for_row_ranges(const CellGrid& grid, const std::function<void(int, int)>& work) {
  in_ranges(grid.height, least_cells_a_thread / grid.stride, work);
}

}  // namespace

void MouldWorld::advance() {
  emit();
  follow_stream();
  mix_scents();
  for (Colony& colony : colonies_) {
    if (steps() % steps_between_sorts == 0) colony.particles.sort(grid_);
    if (scene_.exclusive()) {
      claim_cells(colony);
    } else {
      move_freely(colony);
    }
  }
  if (scene_.exclusive()) {
    for (Colony& colony : colonies_) settle_claims(colony);
  }
  feed();
  for (Colony& colony : colonies_) spread_trail(colony);
}

void MouldWorld::mix_scents() {
  if (species() == 1) return;
  for_row_ranges(grid_, [&](int first_row, int end_row) {
    const int first = grid_.cell(0, first_row);
    const int end = grid_.cell(0, end_row);
    for (Colony& colony : colonies_) {
      std::copy(colony.trail.begin() + first, colony.trail.begin() + end, colony.scent.begin() + first);
      const float weight = colony.strain.attraction / static_cast<float>(species() - 1);
      for (const Colony& other : colonies_) {
        if (&other == &colony) continue;
        for (int cell = first; cell < end; ++cell) colony.scent[cell] += weight * other.trail[cell];
      }
    }
  });
}

void MouldWorld::move_freely(Colony& colony) {
  const std::vector<RowBand> bands = colony.particles.bands(grid_);
  std::vector<std::vector<std::int32_t>> strays(bands.size());
  Particles::Columns& particles = colony.particles.columns();
  in_parallel(static_cast<int>(bands.size()), [&](int b) {
    const Territory own(grid_, bands[b]);
    std::uint16_t* const visits = colony.visits.data();
    std::fill_n(visits + own.first, own.size, 0);
    std::array<float, block_size> x, y;
    std::array<std::int32_t, block_size> cells;
    std::array<std::uint32_t, block_size> lots;
    const bool open = wall_cells_.empty();
    for (int first = bands[b].first; first < bands[b].end; first += block_size) {
      const int count = std::min(block_size, bands[b].end - first);
      steer_block(colony.strain, grid_, colony.sensed(), key(Draw::Steering), particles, first, count,
                  {open ? &particles.x[first] : x.data(), open ? &particles.y[first] : y.data(), cells.data(),
                   lots.data()});
      int moved = open ? count : 0;
      for (int i = moved; i < count; ++i) {
        if (wall_cells_[cells[i]] != 0) {
          particles.heading[first + i] = random_heading(lots[i]);
        } else {
          particles.x[first + i] = x[i];
          particles.y[first + i] = y[i];
          cells[moved++] = cells[i];
        }
      }
      for (int i = 0; i < moved; ++i) {
        if (own.holds(cells[i])) [[likely]] {
          count_visit(visits[cells[i]]);
        } else {
          strays[b].push_back(cells[i]);
        }
      }
    }
  });
  for (const auto& cells : strays) {
    for (const std::int32_t cell : cells) count_visit(colony.visits[cell]);
  }
}

// A cell that was taken when the step began stays so, as `taken` is below every claim.
void MouldWorld::claim_cells(Colony& colony) {
  Particles::Columns& particles = colony.particles.columns();
  const std::size_t padded = particles.x.size();
  colony.wanted_x.resize(padded);
  colony.wanted_y.resize(padded);
  colony.wanted_cell.resize(padded);
  colony.lots.resize(padded);
  const std::vector<RowBand> bands = colony.particles.bands(grid_);
  std::vector<std::vector<int>> strays(bands.size());
  in_parallel(static_cast<int>(bands.size()), [&](int b) {
    std::uint32_t* const claims = claims_.data();
    const float* const scent = colony.sensed();
    const std::size_t last_cell = grid_.size() - 1;
    const Territory own(grid_, bands[b]);
    std::fill_n(colony.visits.data() + own.first, own.size, 0);
    for (int first = bands[b].first; first < bands[b].end; first += block_size) {
      const int count = std::min(block_size, bands[b].end - first);
      steer_block(colony.strain, grid_, colony.sensed(), key(Draw::Steering), particles, first, count,
                  colony.wanted(first));
      const Proposals wanted = colony.wanted(first);
      for (int i = 0; i < count; ++i) {
        // The next block works on the cells just beyond these.
        const std::size_t beyond = std::min<std::size_t>(wanted.cell[i] + look_ahead, last_cell);
        __builtin_prefetch(claims + beyond);
        __builtin_prefetch(scent + beyond);
        if (own.holds(wanted.cell[i])) [[likely]] {
          claim(claims[wanted.cell[i]], wanted.lot[i]);
        } else {
          strays[b].push_back(first + i);
        }
      }
    }
  });
  for (const auto& claimants : strays) {
    for (const int i : claimants) claim(claims_[colony.wanted_cell[i]], colony.lots[i]);
  }
}

// Only a winner writes to the cell that it leaves and the one that it enters. A loser may read either
// meanwhile, but never finds its own lot there.
void MouldWorld::settle_claims(Colony& colony) {
  const std::vector<RowBand> bands = colony.particles.bands(grid_);
  Particles::Columns& particles = colony.particles.columns();
  in_parallel(static_cast<int>(bands.size()), [&](int b) {
    // Copies, because each atomic access would make the compiler fetch them again.
    const CellGrid grid = grid_;
    std::uint32_t* const claims = claims_.data();
    const auto claim_on = [claims](int cell) { return std::atomic_ref(claims[cell]); };
    std::uint16_t* const visits = colony.visits.data();
    for (int first = bands[b].first; first < bands[b].end; first += block_size) {
      const int count = std::min(block_size, bands[b].end - first);
      const Proposals wanted = colony.wanted(first);
      float* const x = &particles.x[first];
      float* const y = &particles.y[first];
      std::array<int, block_size> homes, movers, blocked;
      std::array<std::uint32_t, block_size> winners;
      for (int i = 0; i < count; ++i) winners[i] = claim_on(wanted.cell[i]).load(std::memory_order_relaxed);
      for (int i = 0; i < count; ++i) homes[i] = grid.cell_of(x[i], y[i]);
      // Winning is a coin toss to the branch predictor, so the two kinds are listed without a branch.
      // Meanwhile the next block's cells are fetched.
      int moving = 0;
      const std::int32_t* const next_cells = wanted.cell + std::min(block_size, bands[b].end - first - count);
      for (int i = 0; i < count; ++i) {
        __builtin_prefetch(claims + next_cells[i]);
        __builtin_prefetch(visits + next_cells[i]);
        movers[moving] = blocked[i - moving] = i;
        moving += int{winners[i] == wanted.lot[i] + 1} | int{wanted.cell[i] == homes[i]};
      }
      for (const int i : std::span(movers).first(moving)) {
        const int cell = wanted.cell[i];
        x[i] = wanted.x[i];
        y[i] = wanted.y[i];
        visits[cell] = 1;
        claim_on(homes[i]).store(vacant, std::memory_order_relaxed);
        claim_on(cell).store(taken, std::memory_order_relaxed);
      }
      for (const int i : std::span(blocked).first(count - moving))
        particles.heading[first + i] = random_heading(wanted.lot[i]);
    }
  });
}

void MouldWorld::feed() {
  const Dish& dish = scene_.dish;
  const float scent = scene_.is_slime() ? dish.food_scent : std::round(dish.food_scent);
  for (Morsel& morsel : morsels_) {
    if (eaten(morsel)) continue;
    const int cell = grid_.cell(morsel.column, morsel.row);
    for (Colony& colony : colonies_) {
      colony.trail[cell] += scent;
      morsel.bites = std::min(morsel.bites + colony.visits[cell], dish.food_stock);
    }
  }
}

void MouldWorld::spread_trail(Colony& colony) {
  const LaidTrail laid{colony.trail.data(), colony.visits.data(), colony.strain.deposit};
  for_row_ranges(grid_, [&](int first_row, int end_row) {
    if (scene_.is_slime()) {
      diffuse_rows(grid_, laid, scene_.slime, wall_cells_.empty() ? nullptr : wall_cells_.data(), first_row,
                   end_row, spare_trail_.data());
    } else {
      fade_rows(grid_, laid, static_cast<float>(scene_.physarum.decrease), first_row, end_row,
                spare_trail_.data());
    }
  });
  std::swap(colony.trail, spare_trail_);
}

}  // namespace fibra
