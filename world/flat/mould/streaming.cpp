#include "world/flat/mould/streaming.hpp"

#include <numeric>

#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr int least_block = 4;
constexpr int most_blocks_across = 128;  // bounds the cost of a solution on any field
constexpr double seepage = 0.03;  // the thickness of bare ground, as a share of the mean: it heals breaks
constexpr double tolerance = 1e-3;

struct Pipe {
  int from;
  int to;
  double conductance;
};

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Conjugate gradients with Jacobi's preconditioner. The pressure of a `held` block stays as it is.
void balance(std::vector<double>& pressure, const std::vector<Pipe>& pipes, const std::vector<bool>& held) {
  const std::size_t size = pressure.size();
  std::vector<double> ease(size);
  for (const Pipe& pipe : pipes) {
    ease[pipe.from] += pipe.conductance;
    ease[pipe.to] += pipe.conductance;
  }
  for (std::size_t i = 0; i < size; ++i) ease[i] = held[i] || ease[i] == 0 ? 0 : 1 / ease[i];
  const auto inflow_under = [&](const std::vector<double>& pressures) {
    std::vector<double> inflow(size);
    for (const Pipe& pipe : pipes) {
      const double flow = pipe.conductance * (pressures[pipe.from] - pressures[pipe.to]);
      inflow[pipe.from] -= flow;
      inflow[pipe.to] += flow;
    }
    return inflow;
  };
  std::vector<double> excess = inflow_under(pressure);
  std::vector<double> eased(size);
  std::vector<double> direction(size);
  double first_error = 0;
  double last_error = 1;
  for (int round = 0; round < 8 * most_blocks_across; ++round) {
    std::ranges::transform(excess, ease, eased.begin(), std::multiplies());
    const double error = dot(excess, eased);
    if (round == 0) first_error = error;
    if (error <= first_error * tolerance * tolerance) return;
    for (std::size_t i = 0; i < size; ++i) direction[i] = eased[i] + direction[i] * (error / last_error);
    last_error = error;
    const std::vector<double> change = inflow_under(direction);
    const double length = -error / dot(direction, change);
    for (std::size_t i = 0; i < size; ++i) {
      pressure[i] += length * direction[i];
      excess[i] += length * change[i];
    }
  }
}

}  // namespace

Streaming::Streaming(const Mask& walls, std::span<const float> trail, std::span<const Disc> sites,
                     std::size_t source)
    : width_(walls.width),
      height_(walls.height),
      block_(std::max(least_block, (std::max(width_, height_) - 1) / most_blocks_across + 1)),
      across_((width_ - 1) / block_ + 1) {
  const auto block_of = [&](int column, int row) { return row / block_ * across_ + column / block_; };
  const int blocks = block_of(width_ - 1, height_ - 1) + 1;
  const double bare =
      seepage * std::accumulate(trail.begin(), trail.end(), 1e-6) / static_cast<double>(trail.size());
  std::vector<double> thickness(blocks);
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      if (!walls.at(column, row)) thickness[block_of(column, row)] += trail[row * width_ + column] + bare;
    }
  }
  std::vector<Pipe> pipes;
  const auto join = [&](int from, int to) {
    const double both = thickness[from] * thickness[to];
    if (both == 0) return;
    // Poiseuille: a tube conducts as the square of its cross-section.
    const double section = both / (thickness[from] + thickness[to]);
    pipes.push_back({from, to, section * section});
  };
  for (int block = 0; block < blocks; ++block) {
    if (block % across_ + 1 < across_) join(block, block + 1);
    if (block + across_ < blocks) join(block, block + across_);
  }

  std::vector<double> pressure(blocks);
  std::vector<bool> held(blocks);
  for (std::size_t site = 0; site < sites.size(); ++site) {
    for_cells_in({sites[site].x, sites[site].y}, width_, height_, [&](int column, int row) {
      held[block_of(column, row)] = true;
      if (site == source) pressure[block_of(column, row)] = 1;
    });
  }
  balance(pressure, pipes, held);

  flux_.resize(blocks);
  for (const Pipe& pipe : pipes) {
    const int axis = pipe.to - pipe.from == across_ ? 1 : 0;
    for (const int end : {pipe.from, pipe.to})
      flux_[end][axis] += pipe.conductance * (pressure[pipe.from] - pressure[pipe.to]);
  }
  double total = 0;
  for (const auto& [x, y] : flux_) running_flux_.push_back(total += std::sqrt(x * x + y * y));
}

Streaming::Place Streaming::place(std::uint64_t chance) const {
  const double share = draw_between(0, 1, chance, 0);
  const auto block = static_cast<int>(std::ranges::upper_bound(running_flux_, share * running_flux_.back()) -
                                      running_flux_.begin());
  const auto within = [&](int first, int side, int purpose) {
    return std::min(first * block_ + static_cast<int>(draw(chance, purpose, 0) % block_), side - 1);
  };
  const double heading = turns_of(flux_[block][0], flux_[block][1]) + (chance % 2 == 0 ? 0.5 : 1);
  return {within(block % across_, width_, 1), within(block / across_, height_, 2),
          static_cast<float>(heading - std::floor(heading))};
}

}  // namespace fibra
