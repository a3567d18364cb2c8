// The speed of the flat worlds, as ratios within one run. Each figure is the median of interleaved rounds.
#include <fmt/core.h>
#include <tbb/global_control.h>

#include <chrono>
#include <ctime>
#include <numbers>

#include "base/statistics.hpp"
#include "world/flat/mould.hpp"
#include "world/flat/vehicles.hpp"

namespace fibra {
namespace {

constexpr int side = 1024;
constexpr int rounds = 5;

// The yardstick: the slime as one would first write it, with no diffusion and no exclusion.
class PlainSlime {
 public:
  explicit PlainSlime(int count) : particles_(count) {
    for (int i = 0; i < count; ++i) {
      particles_[i] = {draw_between(0, side, 1, i), draw_between(0, side, 2, i),
                       draw_between(0, full_turn, 3, i)};
    }
  }

  void step() {
    ++steps_;
    for (auto& [x, y, angle] : particles_) {
      const float left = smell(x, y, angle + full_turn / 16);
      const float ahead = smell(x, y, angle);
      const float right = smell(x, y, angle - full_turn / 16);
      if (std::max(left, right) > ahead) {
        const bool leftwards = left > right || (left == right && draw(1, steps_, cell(x, y)) % 2 == 0);
        angle += leftwards ? full_turn / 8 : -full_turn / 8;
      }
      x = inside(x + std::cos(angle));
      y = inside(y + std::sin(angle));
    }
    for (const Mote& particle : particles_) trail_[cell(particle.x, particle.y)] += 5;
    for (float& level : trail_) level *= 0.9F;
  }

 private:
  struct Mote {
    float x, y, angle;  // cells and radians
  };

  static constexpr float full_turn = 2 * std::numbers::pi_v<float>;

  static float inside(float at) {
    if (at >= side) return at - side;
    return at < 0 ? at + side : at;
  }
  static unsigned cell(float x, float y) {
    return static_cast<unsigned>(static_cast<int>(y + side)) % side * side +
           static_cast<unsigned>(static_cast<int>(x + side)) % side;
  }
  [[nodiscard]] float smell(float x, float y, float angle) const {
    return trail_[cell(x + 9 * std::cos(angle), y + 9 * std::sin(angle))];
  }

  std::vector<Mote> particles_;
  std::vector<float> trail_ = std::vector<float>(std::size_t{side} * side);
  int steps_ = 0;
};

struct Rate {
  std::vector<double> by_cpu;  // agent-steps a second, in each round
  std::vector<double> by_clock;

  template <class World>
  void time(World& world, int agents, int steps, int threads = 1) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu_start = std::clock();
    for (int step = 0; step < steps; ++step) world.step();
    const double work = 1.0 * agents * steps;
    by_cpu.push_back(work * CLOCKS_PER_SEC / static_cast<double>(std::clock() - cpu_start));
    by_clock.push_back(work /
                       std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
};

void time_moulds() {
  struct Entry {
    const char* name;
    MouldWorld mould;
    Rate one, two;
  };
  PlainSlime plain(1 << 20);
  Rate yardstick;
  std::array<Entry, 3> entries{
      {{"slime, 2^20", {{.field = {side, side, 1 << 20}, .slime = {.exclusive = false}}, 1}},
       {"slime, 2^18, exclusive", {{.field = {side, side, 1 << 18}}, 1}},
       {"physarum, 2^20", {{.kind = MouldKind::Physarum, .field = {side, side, 1 << 20}}, 1}}}};
  for (int round = 0; round < rounds; ++round) {
    yardstick.time(plain, 1 << 20, 8);
    for (Entry& entry : entries) {
      entry.one.time(entry.mould, entry.mould.population(), 64);
      entry.two.time(entry.mould, entry.mould.population(), 64, 2);
    }
  }
  fmt::print("{:<24} {:6.1f} million particle-steps a CPU second\n", "plain loop, 2^20",
             median(yardstick.by_cpu) / 1e6);
  for (const auto& [name, mould, one, two] : entries) {
    fmt::print("{:<24} {:6.1f}: {:.1f} times the plain loop; two threads run {:.2f} times as fast as one\n",
               name, median(one.by_cpu) / 1e6, median(one.by_cpu) / median(yardstick.by_cpu),
               median(two.by_clock) / median(one.by_clock));
  }
}

// All nine types with collisions, at one density, among the same four lamps.
double vehicle_steps_a_second(int count) {
  const auto width = static_cast<int>(20 * std::sqrt(count));
  VehicleScene scene{.field = {width, width, count}, .fenced = true, .collisions = true};
  for (const double x : {0.25, 0.75}) {
    for (const double y : {0.25, 0.75}) scene.lamps.push_back({Vec2{x, y} * width, 0.01 * width * width});
  }
  Vehicles world(scene, 1);
  Rate rate;
  for (int round = 0; round < rounds; ++round) rate.time(world, 1, 20);
  return median(rate.by_cpu);
}

}  // namespace
}  // namespace fibra

int main() {
  fibra::time_moulds();
  const double few = fibra::vehicle_steps_a_second(10'000);
  const double many = fibra::vehicle_steps_a_second(100'000);
  fmt::print("10,000 vehicles take {:.0f} steps a CPU second; 100,000 cost {:.1f} times as much\n", few,
             few / many);
}
