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

// How much of a line a creature has covered, whichever way it set out. Each stretch counts once, when it is
// first passed, and for less the farther off the line that was: a quarter at the tolerance. A sharp cut-off
// would give search nothing to climb until a creature could already follow the line.
template <class Real>
class Coverage {
 public:
  explicit Coverage(float tolerance) : tolerance_(tolerance) {}

  // `along` is 0 at the start, and `off` the distance from the line.
  void visit(const Real& along, const Real& off) {
    const Real tolerances = off / tolerance_;
    const Real farness = tolerances * tolerances + 1.0F;
    forwards_.extend(along, farness * farness);
    backwards_.extend(-along, farness * farness);
  }

  [[nodiscard]] Real length() const { return greater(forwards_.covered, backwards_.covered); }

 private:
  struct Front {
    Real place{};
    Real covered{};

    void extend(const Real& to, const Real& discount) {
      covered = covered + greater(to - place, Real(0.0F)) / discount;
      place = greater(to, place);
    }
  };

  float tolerance_;
  Front forwards_;
  Front backwards_;
};

}  // namespace fibra
