// Contact between bars in the screen. Good gaits lean on it: without it the screen overrates them by a fifth,
// and search stalls on what only the screen can do.
#if defined(FIBRA_PHYSICS_BAR_CONTACTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FIBRA_PHYSICS_BAR_CONTACTS_INL
#undef FIBRA_PHYSICS_BAR_CONTACTS_INL
#else
#define FIBRA_PHYSICS_BAR_CONTACTS_INL
#endif

#include <span>
#include <vector>

#include "physics/geometry.hpp"
#include "physics/laws.hpp"
#include "physics/loose_bars.hpp"
#include "physics/pack-inl.hpp"
#include "physics/rod.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {

// Where two bars are nearest changes slowly, so it is found once a tick, and the steps between use that.
class BarContacts {
 public:
  explicit BarContacts(std::span<const Neighbours> neighbours)
      : neighbours_(neighbours), candidates_(neighbours.size()), near_(neighbours.size()) {}

  // Which pairs pass a test is too erratic to branch on, so each fills a slot, and keeps it only if it
  // passes.
  HWY_NOINLINE void find(std::span<const Rod<Pack>> rods) {
    const Neighbours** last = candidates_.data();
    for (const Neighbours& pair : neighbours_) {
      *last = &pair;
      last += static_cast<int>(any_positive(lines_within_reach(pair, rods)));
    }
    Near* next = near_.data();
    for (const Neighbours* pair : std::span(candidates_.data(), last)) {
      const auto& [a, b] = pair->bars;
      const Rod<Pack>& rod_a = rods[a.index];
      const Rod<Pack>& rod_b = rods[b.index];
      const Vec3<Pack> half_a = rod_a.axis * a.half_span;
      const Vec3<Pack> half_b = rod_b.axis * b.half_span;
      const Approach<Pack> approach = closest_approach(rod_a.centre - half_a, rod_a.centre + half_a,
                                                       rod_b.centre - half_b, rod_b.centre + half_b);
      const Pack squared = dot(approach.between, approach.between);
      const Pack within_reach =
          lesser(lines_within_reach(*pair, rods), Pack(pair->reach * pair->reach) - squared);
      const Pack arm_a = (approach.on_first * 2.0F - 1.0F) * a.half_span;
      const Pack arm_b = (approach.on_second * 2.0F - 1.0F) * b.half_span;
      const Pack yield = arm_a * arm_a * a.inverse_inertia + arm_b * arm_b * b.inverse_inertia +
                         (a.inverse_mass + b.inverse_mass);
      // A lane that is out of reach gets no mass, so that it does not matter whether another was within it.
      *next = {approach.between * (Pack(1.0F) / root(greater(squared, 1e-20F))), arm_a, arm_b,
               if_positive(within_reach, Pack(1.0F) / yield, 0.0F), pair};
      next += static_cast<int>(any_positive(within_reach));
    }
    count_ = next - near_.data();
  }

  HWY_NOINLINE void solve(std::span<Rod<Pack>> rods, const Pack& friction, float per_second) const {
    for (const Near& near : std::span(near_).first(count_)) {
      const auto [a, b] = near.pair->bars;
      Rod<Pack>& rod_a = rods[a.index];
      Rod<Pack>& rod_b = rods[b.index];
      const Vec3<Pack> arm_a = rod_a.axis * near.arm_a;
      const Vec3<Pack> arm_b = rod_b.axis * near.arm_b;
      const Pack gap = dot(rod_a.centre + arm_a - rod_b.centre - arm_b, near.normal) - near.pair->touching;
      const Vec3<Pack> velocity =
          rod_a.velocity + cross(rod_a.spin, arm_a) - rod_b.velocity - cross(rod_b.spin, arm_b);
      const Pack parting = dot(velocity, near.normal);
      const Pack push = (needed_speed(gap, per_second) - parting) * near.mass;
      if (!any_positive(push)) continue;
      const Pack pressed = greater(push, 0.0F);
      const Vec3<Pack> slip = velocity - near.normal * parting;
      const Pack grip = lesser(near.mass, friction * pressed / root(greater(dot(slip, slip), 1e-20F)));
      const Vec3<Pack> impulse = near.normal * pressed - slip * grip;
      kick(rod_a, impulse * a.inverse_mass, impulse, near.arm_a * a.inverse_inertia);
      kick(rod_b, impulse * -b.inverse_mass, impulse, near.arm_b * -b.inverse_inertia);
    }
  }

 private:
  // Positive if the endless lines through two bars pass that near. It is cheap, and rules out most pairs.
  static HWY_INLINE Pack lines_within_reach(const Neighbours& pair, std::span<const Rod<Pack>> rods) {
    const Rod<Pack>& a = rods[pair.bars[0].index];
    const Rod<Pack>& b = rods[pair.bars[1].index];
    const Vec3<Pack> across = cross(a.axis, b.axis);
    const Pack apart = dot(a.centre - b.centre, across);
    return (dot(across, across) + 1e-6F) * (pair.reach * pair.reach) - apart * apart;
  }

  struct Near {
    Vec3<Pack> normal;  // from the second bar to the first
    Pack arm_a;         // m from each bar's middle
    Pack arm_b;
    Pack mass;  // that an impulse between them meets
    const Neighbours* pair;
  };

  std::span<const Neighbours> neighbours_;
  std::vector<const Neighbours*> candidates_;
  std::vector<Near> near_;
  std::size_t count_ = 0;
};

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
