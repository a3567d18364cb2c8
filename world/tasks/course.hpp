#pragma once

#include "base/hash.hpp"
#include "physics/portable_math.hpp"
#include "world/tensegrity/task.hpp"

namespace fibra {

// Draw number `which` of a layout: a number from low to high for each lane, from its trial's seed alone.
template <class Real>
[[nodiscard]] Real layout_draw(const Setup& setup, int which, float low, float high) {
  return per_lane<Real>([&](int lane) { return draw_between(low, high, setup.seeds[lane], which); });
}

// The same for a level direction.
template <class Real>
[[nodiscard]] Vec3<Real> layout_bearing(const Setup& setup, int which) {
  const auto bearing = [&](int lane) { return direction_of(draw_between(0, 1, setup.seeds[lane], which)); };
  return {per_lane<Real>([&](int lane) { return bearing(lane).cosine; }),
          per_lane<Real>([&](int lane) { return bearing(lane).sine; }), 0.0F};
}

// How much of a line a creature has covered without a gap, whichever way it set out. Going back over the same
// stretch gains nothing, and nor does a short cut.
template <class Real>
class Coverage {
 public:
  explicit Coverage(float tolerance) : tolerance_(tolerance) {}

  // `along` is 0 at the start, and `off` the distance from the line.
  void visit(const Real& along, const Real& off) {
    const Real near = Real(tolerance_) - magnitude(off);
    const auto extend = [&](Real& front, const Real& place) {
      front = if_positive(lesser(near, front + tolerance_ - place), greater(front, place), front);
    };
    extend(forwards_, along);
    extend(backwards_, -along);
  }

  [[nodiscard]] Real length() const { return greater(forwards_, backwards_); }

 private:
  float tolerance_;
  Real forwards_{};
  Real backwards_{};
};

}  // namespace fibra
