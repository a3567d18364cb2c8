// The screen's step: loose bars, one sibling to a lane, with their ends against the floor.
#if defined(FIBRA_PHYSICS_SCREEN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FIBRA_PHYSICS_SCREEN_INL
#undef FIBRA_PHYSICS_SCREEN_INL
#else
#define FIBRA_PHYSICS_SCREEN_INL
#endif

#include <algorithm>
#include <span>
#include <vector>

#include "physics/bar_contacts-inl.hpp"
#include "physics/cables-inl.hpp"
#include "physics/laws.hpp"
#include "physics/pack-inl.hpp"
#include "physics/rod.hpp"
#include "physics/start.hpp"

HWY_BEFORE_NAMESPACE();
namespace fibra::HWY_NAMESPACE {

// The floor under one foot. The level one spares the arithmetic of a normal that is known.
struct LevelGround {
  static Pack height(const Vec3<Pack>& place) { return place.z; }
  static Pack upward(const Vec3<Pack>& v) { return v.z; }
  static Vec3<Pack> with_upward(const Vec3<Pack>& v, const Pack& up) { return {v.x, v.y, up}; }
  static Pack sideways_dot(const Vec3<Pack>& a, const Vec3<Pack>& b) { return a.x * b.x + a.y * b.y; }
};

struct SlopedGround {
  Ground<Pack> ground;

  [[nodiscard]] Pack height(const Vec3<Pack>& place) const {
    return (place.z - ground.height) * ground.normal.z;
  }
  [[nodiscard]] Pack upward(const Vec3<Pack>& v) const { return dot(v, ground.normal); }
  [[nodiscard]] Vec3<Pack> with_upward(const Vec3<Pack>& v, const Pack& up) const {
    return v + ground.normal * (up - upward(v));
  }
  [[nodiscard]] Pack sideways_dot(const Vec3<Pack>& a, const Vec3<Pack>& b) const {
    return dot(a, b) - upward(a) * upward(b);
  }
};

// Coulomb's impulse, per unit of the bar's mass, on an end that must gain `needed` upward speed.
// An impulse j changes that end's velocity by 4 j - 3 (j·axis) axis.
template <class Under>
HWY_INLINE Vec3<Pack> contact_impulse(const Under& under, const Vec3<Pack>& axis, const Vec3<Pack>& velocity,
                                      const Pack& needed, const Pack& friction) {
  const Vec3<Pack> change = under.with_upward(velocity * -1.0F, needed);
  const Vec3<Pack> holding = (change + axis * (dot(change, axis) * 3.0F)) * 0.25F;
  const Pack grip = friction * under.upward(holding);
  const Pack spare_grip = grip * magnitude(grip) - under.sideways_dot(holding, holding);

  const Pack tilt = under.upward(axis) * 3.0F;
  const Pack upward_yield = Pack(4.0F) - tilt * under.upward(axis);
  // The slip that a frictionless floor would leave, scaled by upward_yield to spare a division.
  const Vec3<Pack> slip = velocity * upward_yield - axis * (tilt * needed);
  const Pack slip_speed = root(greater(under.sideways_dot(slip, slip), 1e-20F));
  // The floor on the yield matters only above a friction of 4/3, where a sliding bar can jam (Painlevé).
  const Pack sliding_yield = greater(
      upward_yield * slip_speed + friction * tilt * under.sideways_dot(axis, slip), slip_speed * 0.25F);
  const Pack scale = needed / sliding_yield;
  const Vec3<Pack> sliding = under.with_upward(slip * -(friction * scale), slip_speed * scale);

  const auto choose = [&](const Pack& held, const Pack& slid)
                          HWY_ATTR { return if_positive(needed, if_positive(spare_grip, held, slid), 0.0F); };
  return {choose(holding.x, sliding.x), choose(holding.y, sliding.y), choose(holding.z, sliding.z)};
}

class Screen {
 public:
  // `bars` is an answer of as_loose_bars, and its neighbours outlive this. The first starts fill the lanes.
  Screen(const Structure& bars, std::span<const Neighbours> neighbours, std::span<const Start> starts,
         const PhysicsSettings& physics, int steps)
      : contacts_(neighbours),
        physics_(physics),
        steps_(steps),
        dt_(tick_seconds / static_cast<float>(steps)),
        level_(std::ranges::all_of(starts, is_flat, &Start::terrain)),
        friction_(gather<Pack>(starts,
                               [&](const Start& start) { return start.friction_factor * physics.friction; })),
        rods_(bars.bodies.size()),
        ends_(gather_ends(starts)),
        cables_(bars.cables, ends_,
                gather<Pack>(starts, [](const Start& start) { return start.stiffness_factor; }), dt_) {
    gather_terrain(starts);
    const Vec3<Pack> still{0.0F, 0.0F, 0.0F};
    for (std::size_t i = 0; i < rods_.size(); ++i) {
      const Shape& bar = bars.bodies[i].shapes[0];
      const float half_span = bars.span(bar) / 2;
      bars_.push_back({half_span, 3 / half_span, dt_ / bar.mass, bar.radius, bars.bodies[i].friction});

      const Vec3<Pack>& first = ends_[2 * i];
      const Vec3<Pack>& second = ends_[2 * i + 1];
      rods_[i] = {(first + second) * 0.5F, unit(second - first), still, still};
    }
  }

  [[nodiscard]] std::span<Reel<Pack>> reels() { return cables_.reels(); }
  [[nodiscard]] std::span<const Vec3<Pack>> ends() const { return ends_; }

  void tick() {
    contacts_.find(rods_);
    for (int step = 0; step < steps_; ++step) {
      cables_.pull(static_cast<float>(step) / static_cast<float>(steps_));
      accelerate();
      contacts_.solve(rods_, friction_, 1 / dt_);
      if (physics_.floor == Floor::Darwin) {
        apply_darwin_floor();
      } else if (level_) {
        apply_solid_floor([](const Vec3<Pack>&) { return LevelGround(); });
      } else {
        apply_solid_floor([&](const Vec3<Pack>& place)
                              HWY_ATTR { return SlopedGround{ground_at(terrain_, place.x, place.y)}; });
      }
      move();
    }
  }

 private:
  struct Bar {
    float half_span;
    float three_over_half_span;
    float dt_over_mass;
    float radius;
    float friction;
  };

  static std::vector<Vec3<Pack>> gather_ends(std::span<const Start> starts) {
    std::vector<Vec3<Pack>> ends(starts[0].pose.size());
    for (std::size_t i = 0; i < ends.size(); ++i) {
      ends[i] = {gather<Pack>(starts, [&](const Start& start) { return start.pose[i].x; }),
                 gather<Pack>(starts, [&](const Start& start) { return start.pose[i].y; }),
                 gather<Pack>(starts, [&](const Start& start) { return start.pose[i].z; })};
    }
    return ends;
  }

  void gather_terrain(std::span<const Start> starts) {
    terrain_.slope_x = gather<Pack>(starts, [](const Start& start) { return start.terrain.slope_x; });
    terrain_.slope_y = gather<Pack>(starts, [](const Start& start) { return start.terrain.slope_y; });
    for (std::size_t i = 0; i < terrain_.ripples.size(); ++i) {
      terrain_.ripples[i] = {
          gather<Pack>(starts, [&](const Start& start) { return start.terrain.ripples[i].height; }),
          gather<Pack>(starts, [&](const Start& start) { return start.terrain.ripples[i].per_x; }),
          gather<Pack>(starts, [&](const Start& start) { return start.terrain.ripples[i].per_y; }),
          gather<Pack>(starts, [&](const Start& start) { return start.terrain.ripples[i].phase; })};
    }
  }

  // Vector stores may alias anything, so the loops below work on local copies of what they read each time.
  HWY_NOINLINE void accelerate() {
    const PhysicsSettings physics = physics_;
    const float dt = dt_;
    Rod<Pack>* next = rods_.data();
    std::size_t end = 0;
    for (const Bar& bar : bars_) {
      const Vec3<Pack> first = cables_.force_on(end++);
      const Vec3<Pack> second = cables_.force_on(end++);
      Rod<Pack> rod = *next;
      kick(rod, (first + second) * bar.dt_over_mass, second - first,
           Pack(bar.three_over_half_span * bar.dt_over_mass));
      rod.velocity.z = rod.velocity.z - physics.gravity * dt;
      const Pack kept = momentum_kept(rod.velocity, physics, dt);
      next->velocity = rod.velocity * kept;
      next->spin = rod.spin * kept;
      ++next;
    }
  }

  // `side` is 1 for the second end and -1 for the first, lane by lane.
  template <class GroundAt>
  HWY_INLINE void touch(Rod<Pack>& rod, const Bar& bar, const Pack& side, float per_second,
                        const GroundAt& ground_at) {
    const Vec3<Pack> arm = rod.axis * (side * bar.half_span);
    const auto under = ground_at(rod.centre + arm);
    const Vec3<Pack> velocity = rod.velocity + cross(rod.spin, arm);
    const Pack needed =
        needed_speed(under.height(rod.centre + arm) - bar.radius, per_second) - under.upward(velocity);
    if (!any_positive(needed)) return;
    const Vec3<Pack> impulse = contact_impulse(under, rod.axis, velocity, needed, friction_ * bar.friction);
    kick(rod, impulse, impulse, side * bar.three_over_half_span);
  }

  // Lower ends first: then the upper ends seldom touch in any lane, and their work is skipped.
  template <class GroundAt>
  HWY_NOINLINE void apply_solid_floor(const GroundAt& ground_at) {
    const float per_second = 1 / dt_;
    for (const float lower : {1.0F, -1.0F}) {
      Rod<Pack>* rod = rods_.data();
      for (const Bar& bar : bars_) {
        touch(*rod, bar, if_positive(rod->axis.z, Pack(-lower), Pack(lower)), per_second, ground_at);
        ++rod;
      }
    }
  }

  [[nodiscard]] Pack immersion_at(const Vec3<Pack>& place) const {
    return immersion(level_ ? place.z : place.z - ground_at(terrain_, place.x, place.y).height, physics_);
  }

  HWY_NOINLINE void apply_darwin_floor() {
    constexpr float end_mass = 0.5F;  // of the bar's
    for (std::size_t i = 0; i < rods_.size(); ++i) {
      const Pack first = immersion_at(ends_[2 * i]);
      const Pack second = immersion_at(ends_[2 * i + 1]);
      if (!any_positive(first + second)) continue;
      Rod<Pack>& rod = rods_[i];
      const Pack leverage = bars_[i].three_over_half_span;
      kick(rod, {0.0F, 0.0F, antigravity(first + second, end_mass, physics_) * dt_},
           {0.0F, 0.0F, antigravity(second - first, end_mass, physics_) * dt_}, leverage);
      const Vec3<Pack> swing = cross(rod.spin, rod.axis) * bars_[i].half_span;
      const Vec3<Pack> on_first = buffer_impulse(first, rod.velocity - swing, end_mass, physics_, dt_);
      const Vec3<Pack> on_second = buffer_impulse(second, rod.velocity + swing, end_mass, physics_, dt_);
      kick(rod, on_first + on_second, on_second - on_first, leverage);
    }
  }

  HWY_NOINLINE void move() {
    const float dt = dt_;
    Rod<Pack>* next = rods_.data();
    Vec3<Pack>* end = ends_.data();
    for (const Bar& bar : bars_) {
      Rod<Pack>& rod = *next++;
      drift(rod, dt);
      const Vec3<Pack> centre = rod.centre;
      const Vec3<Pack> arm = rod.axis * bar.half_span;
      *end++ = centre - arm;
      *end++ = centre + arm;
    }
  }

  BarContacts contacts_;
  PhysicsSettings physics_;
  int steps_;
  float dt_;
  bool level_;
  Pack friction_;
  Terrain<Pack> terrain_;
  std::vector<Bar> bars_;
  std::vector<Rod<Pack>> rods_;
  std::vector<Vec3<Pack>> ends_;
  Cables cables_;
};

}  // namespace fibra::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
