#include "world/flat/mould/kernels.hpp"

#include "physics/portable_math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/flat/mould/kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {
namespace {

using Ints = hn::RebindToSigned<PackTag>;
using Words = hn::RebindToUnsigned<PackTag>;

HWY_INLINE Pack wrapped(const Pack& share) { return share - round_down(share); }

// sin(2π turns) within a quarter turn of 0, to 1e-4.
HWY_INLINE Pack small_sine(const Pack& turns) {
  const Pack square = turns * turns;
  return turns * (Pack(6.2812800F) + square * (Pack(-41.095243F) + square * Pack(73.585516F)));
}

struct Heading {
  Pack cosine;
  Pack sine;
};

HWY_INLINE Heading heading_of(const Pack& turns) {
  const Pack quarter(0.25F);
  const Pack half(0.5F);
  return {small_sine(magnitude(turns - half) - quarter),
          small_sine(magnitude(magnitude(turns - quarter) - half) - quarter)};
}

// CellGrid::cell_of, for places that have had fraction_magic added.
HWY_INLINE void store_cells(const CellGrid& grid, const Pack& x, const Pack& y, std::int32_t* to) {
  const auto along = [](const Pack& place, int side) HWY_ATTR {
    const auto fraction = hn::And(hn::BitCast(Words(), place.vector), hn::Set(Words(), fraction_mask));
    return hn::ShiftRight<fraction_bits>(hn::Mul(fraction, hn::Set(Words(), side)));
  };
  const auto cells =
      hn::Add(hn::Mul(along(y, grid.height), hn::Set(Words(), grid.stride)), along(x, grid.width));
  hn::StoreU(hn::BitCast(Ints(), cells), Ints(), to);
}

// Each of its steps can be undone on 31 bits, so different ids get different lots.
HWY_INLINE hn::Vec<Words> lots_of(hn::Vec<Words> ids, std::uint64_t key) {
  const auto scramble = [](hn::Vec<Words> x, std::uint64_t salt, std::uint32_t odd) HWY_ATTR {
    x = hn::Mul(hn::Xor(x, hn::Set(Words(), static_cast<std::uint32_t>(salt))), hn::Set(Words(), odd));
    x = hn::And(x, hn::Set(Words(), 0x7FFFFFFFU));
    return hn::Xor(x, hn::ShiftRight<15>(x));
  };
  return scramble(scramble(ids, key, 0x7FEB352DU), key >> 32, 0x846CA68BU);
}

HWY_INLINE Steering<Pack> packed(const Steering<float>& steering) { return {steering.turn, steering.step}; }
HWY_INLINE SlimeRule<Pack> packed(const SlimeRule<float>& rule) { return {rule.turn, rule.step, rule.jones}; }
HWY_INLINE PhysarumRule<Pack> packed(const PhysarumRule<float>& rule) {
  return {rule.low,
          rule.high,
          rule.check_low,
          rule.check_high,
          rule.significant,
          rule.speed,
          packed(rule.too_much),
          packed(rule.too_few),
          packed(rule.base),
          packed(rule.indifferent)};
}

// Place the sensors, read them, turn, step. Short loops overlap well, and plain loads beat gathers.
template <class Rule>
void steer_by(const Rule& scalar_rule, const Strain& strain, const CellGrid grid, const float* scent,
              std::uint64_t key, Particles::Columns& particles, int first, int count, const Proposals out) {
  constexpr bool slime = std::is_same_v<Rule, SlimeRule<float>>;
  enum Sensor { Left, Right, Ahead };
  constexpr int sensors = slime ? 3 : 2;
  const float* const xs = &particles.x[first];
  const float* const ys = &particles.y[first];
  float* const headings = &particles.heading[first];
  const std::uint32_t* const ids = &particles.id[first];
  const int padded = (count + pack_lanes - 1) / pack_lanes * pack_lanes;
  const Pack cell_width(1 / static_cast<float>(grid.width));
  const Pack cell_height(1 / static_cast<float>(grid.height));

  HWY_ALIGN std::int32_t places[sensors][block_size];
  const Direction aside = direction_of(strain.sensor_angle);
  const Pack cosine(aside.cosine);
  const Pack sine(aside.sine);
  const Pack reach_x = cell_width * strain.sensor_offset;
  const Pack reach_y = cell_height * strain.sensor_offset;
  for (int i = 0; i < padded; i += pack_lanes) {
    const Pack x = Pack::load(xs + i) + fraction_magic;
    const Pack y = Pack::load(ys + i) + fraction_magic;
    const Heading heading = heading_of(Pack::load(headings + i));
    const Pack between_x = x + heading.cosine * (cosine * reach_x);
    const Pack between_y = y + heading.sine * (cosine * reach_y);
    const Pack right_x = heading.sine * (sine * reach_x);
    const Pack left_y = heading.cosine * (sine * reach_y);
    store_cells(grid, between_x - right_x, between_y + left_y, places[Left] + i);
    store_cells(grid, between_x + right_x, between_y - left_y, places[Right] + i);
    if constexpr (slime) {
      store_cells(grid, x + heading.cosine * reach_x, y + heading.sine * reach_y, places[Ahead] + i);
    }
  }

  HWY_ALIGN float readings[sensors][block_size];
  for (int i = 0; i < padded; ++i) {
    for (int sensor = 0; sensor < sensors; ++sensor) readings[sensor][i] = scent[places[sensor][i]];
  }

  const auto rule = packed(scalar_rule);
  for (int i = 0; i < padded; i += pack_lanes) {
    const auto lots = lots_of(hn::LoadU(Words(), ids + i), key);
    hn::StoreU(lots, Words(), out.lot + i);
    const Pack left = Pack::load(readings[Left] + i);
    const Pack right = Pack::load(readings[Right] + i);
    Steering<Pack> steering;
    if constexpr (slime) {
      // A middle bit: the high ones settle claims, and the low ones turn a blocked particle.
      const Pack coin =
          hn::ConvertTo(PackTag(), hn::BitCast(Ints(), hn::And(lots, hn::Set(Words(), 1U << 16))));
      steering = steer(rule, left, Pack::load(readings[Ahead] + i), right, coin);
    } else {
      steering = steer(rule, left, right);
    }
    wrapped(Pack::load(headings + i) + steering.turn).store(headings + i);
    steering.step.store(readings[Left] + i);
  }

  for (int i = 0; i < padded; i += pack_lanes) {
    const Pack step = Pack::load(readings[Left] + i);
    const Heading heading = heading_of(Pack::load(headings + i));
    const Pack x = wrapped(Pack::load(xs + i) + heading.cosine * (step * cell_width));
    const Pack y = wrapped(Pack::load(ys + i) + heading.sine * (step * cell_height));
    x.store(out.x + i);
    y.store(out.y + i);
    store_cells(grid, x + fraction_magic, y + fraction_magic, out.cell + i);
  }
}

template <class Small>
HWY_INLINE Pack widened(const Small* from) {
  return hn::ConvertTo(PackTag(), hn::PromoteTo(Ints(), hn::LoadU(hn::Rebind<Small, PackTag>(), from)));
}

HWY_INLINE Pack with_deposits(const LaidTrail& laid, int cell) {
  return Pack::load(laid.trail + cell) + widened(laid.visits + cell) * laid.deposit;
}

// Each cell of a row, plus its two neighbours.
void sum_along(const CellGrid grid, const LaidTrail laid, int row, float* scratch, float* sums) {
  const int start = grid.cell(0, (row + grid.height) % grid.height);
  for (int i = 0; i < grid.width; i += pack_lanes) with_deposits(laid, start + i).store(scratch + 1 + i);
  scratch[0] = scratch[grid.width];
  scratch[grid.width + 1] = scratch[1];
  for (int i = 0; i < grid.width; i += pack_lanes) {
    (Pack::load(scratch + i) + Pack::load(scratch + i + 1) + Pack::load(scratch + i + 2)).store(sums + i);
  }
}

}  // namespace

void steer_packs(const Strain& strain, const CellGrid& grid, const float* scent, std::uint64_t key,
                 Particles::Columns& particles, int first, int count, const Proposals& out) {
  if (const auto* slime = std::get_if<SlimeRule<float>>(&strain.rule)) {
    steer_by(*slime, strain, grid, scent, key, particles, first, count, out);
  } else {
    steer_by(std::get<PhysarumRule<float>>(strain.rule), strain, grid, scent, key, particles, first, count,
             out);
  }
}

void diffuse_packs(const CellGrid grid, const LaidTrail laid, const SlimeSettings& slime,
                   const std::uint8_t* walls, int first_row, int end_row, float* out) {
  const Pack faintest(greater(slime.faintest, 1e-20F));  // never down to a denormal, which is slow
  const Pack share((1 - slime.decay) / 9);
  const int length = grid.stride + 2;
  std::vector<float> rows(4 * length);
  float* const scratch = rows.data();
  float* below = scratch + length;
  float* level = below + length;
  float* above = level + length;
  sum_along(grid, laid, first_row - 1, scratch, below);
  sum_along(grid, laid, first_row, scratch, level);
  for (int row = first_row; row < end_row; ++row) {
    sum_along(grid, laid, row + 1, scratch, above);
    for (int i = 0, cell = grid.cell(0, row); i < grid.width; i += pack_lanes, cell += pack_lanes) {
      Pack mean = (Pack::load(below + i) + Pack::load(level + i) + Pack::load(above + i)) * share;
      if (walls != nullptr) mean = if_positive(widened(walls + cell), 0.0F, mean);
      if_positive(mean - faintest, mean, 0.0F).store(out + cell);
    }
    std::swap(below, level);
    std::swap(level, above);
  }
}

void fade_packs(const CellGrid grid, const LaidTrail laid, float decrease, int first_row, int end_row,
                float* out) {
  for (int cell = grid.cell(0, first_row); cell < grid.cell(0, end_row); cell += pack_lanes) {
    greater(lesser(with_deposits(laid, cell), Pack(max_pheromone)) - decrease, Pack(0.0F)).store(out + cell);
  }
}

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fibra {

HWY_EXPORT(steer_packs);
HWY_EXPORT(diffuse_packs);
HWY_EXPORT(fade_packs);

void steer_block(const Strain& strain, const CellGrid& grid, const float* scent, std::uint64_t key,
                 Particles::Columns& particles, int first, int count, const Proposals& out) {
  HWY_DYNAMIC_DISPATCH(steer_packs)(strain, grid, scent, key, particles, first, count, out);
}

void diffuse_rows(const CellGrid& grid, const LaidTrail& laid, const SlimeSettings& slime,
                  const std::uint8_t* walls, int first_row, int end_row, float* out) {
  HWY_DYNAMIC_DISPATCH(diffuse_packs)(grid, laid, slime, walls, first_row, end_row, out);
}

void fade_rows(const CellGrid& grid, const LaidTrail& laid, float decrease, int first_row, int end_row,
               float* out) {
  HWY_DYNAMIC_DISPATCH(fade_packs)(grid, laid, decrease, first_row, end_row, out);
}

}  // namespace fibra
#endif
