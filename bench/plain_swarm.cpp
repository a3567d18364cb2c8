// The yardsticks of the flat worlds: slime and physarum as one would first write them, one particle at a
// time, with no diffusion and no exclusion.
#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <numbers>

#include "base/hash.hpp"
#include "bench/program.hpp"

namespace fibra {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

class PlainSwarm {
 public:
  // One particle for each cell. The side is a power of two.
  explicit PlainSwarm(int side) : side_(side), trail_(std::size_t{1} * side * side), motes_(trail_.size()) {
    for (int i = 0; i < motes_.size(); ++i) {
      motes_[i] = {draw_between(0, side, 1, i), draw_between(0, side, 2, i),
                   draw_between(0, full_turn, 3, i)};
    }
  }

  void step(bool slime) {
    for (Mote& mote : motes_) {
      mote.angle += slime ? slime_turn(mote) : physarum_turn(mote);
      mote.x = inside(mote.x + std::cos(mote.angle));
      mote.y = inside(mote.y + std::sin(mote.angle));
    }
    for (const Mote& mote : motes_) trail_[cell(mote.x, mote.y)] += 5;
    for (float& level : trail_) level *= 0.9F;
  }

  [[nodiscard]] float first_cell() const { return trail_[0]; }

 private:
  struct Mote {
    float x, y, angle;  // cells and radians
  };

  float slime_turn(const Mote& mote) {
    const float left = smell(mote, full_turn / 16);
    const float right = smell(mote, -full_turn / 16);
    if (std::max(left, right) <= smell(mote, 0)) return 0;
    return left > right || (left == right && draw(1, ++ties_, 0) % 2 == 0) ? full_turn / 8 : -full_turn / 8;
  }

  [[nodiscard]] float physarum_turn(const Mote& mote) const {
    const float lean = smell(mote, full_turn / 10) - smell(mote, -full_turn / 10);
    return std::abs(lean) > 2 ? std::copysign(full_turn / 14, lean) : 0;
  }

  [[nodiscard]] float inside(float at) const { return at >= side_ ? at - side_ : at < 0 ? at + side_ : at; }

  [[nodiscard]] int cell(float x, float y) const {
    return (static_cast<int>(y + side_) & (side_ - 1)) * side_ + (static_cast<int>(x + side_) & (side_ - 1));
  }

  [[nodiscard]] float smell(const Mote& mote, float aside) const {
    return trail_[cell(mote.x + 9 * std::cos(mote.angle + aside), mote.y + 9 * std::sin(mote.angle + aside))];
  }

  int side_;
  std::vector<float> trail_;
  std::vector<Mote> motes_;
  std::uint64_t ties_ = 0;
};

void run_steps(const Words& words) {
  const int side = std::stoi(words[1]);
  if (side < 16 || !std::has_single_bit(static_cast<unsigned>(side)))
    refuse("the side must be a power of two, from 16");
  PlainSwarm swarm(side);
  for (int steps = std::stoi(words[2]); steps > 0; --steps) swarm.step(words[0] == "slime");
  fmt::print("{}\n", swarm.first_cell());  // so that no compiler drops the work
}

}  // namespace
}  // namespace fibra

int main(int count, char** arguments) {
  return fibra::run_bench(count, arguments, "slime|physarum SIDE STEPS", fibra::run_steps);
}
