// The force laws, written once: the judge runs them on `float`, and the screen on packs of lanes.
#pragma once

#include "physics/reel.hpp"
#include "physics/settings.hpp"

namespace fibra {

// Kelvin-Voigt: T = k x + c dl/dt, where x is length minus rest length.
template <class Real>
FIBRA_INLINE Real cable_tension(const Real& stretch, const Real& lengthening, const Real& stiffness,
                                const Real& damping, const Real& max_tension) {
  // Damping can outweigh the spring while a cable shortens, but a cable never pushes.
  const Real pull = clamped(stiffness * stretch + damping * lengthening, Real(0.0F), max_tension);
  return if_positive(stretch, pull, Real(0.0F));
}

inline float resting_tension(const Cable& cable, float length) {
  return cable_tension(length - cable.rest_length, 0.0F, cable.stiffness, 0.0F, unlimited_tension);
}

// A cable's constants in one trial, at one time step.
template <class Real>
struct Spring {
  Real stiffness;
  float damping;  // N for each metre that it lengthens in a step
};

template <class Real>
FIBRA_INLINE Spring<Real> spring_of(const Cable& cable, const Real& stiffness_factor, float dt) {
  return {stiffness_factor * cable.stiffness, cable.damping * (1 / dt)};
}

template <class Real>
struct CablePull {
  Vec3<Real> on_from;  // N; the other end gets the opposite
  Real tension;
  Real stretch;
};

// The damper works on the change of length since the last step, so no anchor's velocity is needed.
// `progress` is the step's place in its tick, from 0.
template <class Real>
FIBRA_INLINE CablePull<Real> cable_pull(const Spring<Real>& spring, const Reel<Real>& reel, float progress,
                                        const Vec3<Real>& along, const Real& length,
                                        const Real& last_length) {
  const Real stretch = length - (reel.from + (reel.to - reel.from) * progress);
  const Real tension =
      cable_tension(stretch, length - last_length, spring.stiffness, Real(spring.damping), reel.max_tension);
  return {along * (tension / greater(length, Real(1e-12F))), tension, stretch};
}

// The share of its momentum that a body keeps over a step. Damping and drag are rates, taken implicitly.
template <class Real>
FIBRA_INLINE Real momentum_kept(const Vec3<Real>& velocity, const PhysicsSettings& physics, float dt) {
  return Real(1.0F) / (Real(1 + physics.damping * dt) + dot(velocity, velocity) * (physics.drag * dt));
}

// How far into the darwin floor's buffer zone a height is: 0 at its top, 1 at its bottom and below.
template <class Real>
FIBRA_INLINE Real immersion(const Real& height, const PhysicsSettings& physics) {
  return clamped((Real(physics.buffer_depth) - height) * (0.5F / physics.buffer_depth), Real(0.0F),
                 Real(1.0F));
}

// N upwards on a foot: it cancels gravity and then reverses it.
template <class Real>
FIBRA_INLINE Real antigravity(const Real& immersed, float mass, const PhysicsSettings& physics) {
  return immersed * (mass * physics.gravity * (1 + physics.antigravity));
}

// The impulse on a foot from the buffer zone's damping and sideways loss. Setting the foot's velocity
// instead, and fitting the body to it, would make energy.
template <class Real>
FIBRA_INLINE Vec3<Real> buffer_impulse(const Real& immersed, const Vec3<Real>& velocity, float mass,
                                       const PhysicsSettings& physics, float dt) {
  const Real one = 1.0F;
  const Real kept = one / (one + immersed * (physics.damping * (physics.buffer_damping - 1) * dt));
  const Real kept_sideways = kept / (one + immersed * (physics.sideways_loss * dt));
  return Vec3<Real>{velocity.x * (kept_sideways - one), velocity.y * (kept_sideways - one),
                    velocity.z * (kept - one)} *
         mass;
}

// The share of an overlap that a solid contact undoes in one step, in both engines.
inline constexpr float overlap_recovery = 0.2F;

// The least speed away from the floor that a foot may leave a step with: it can just close a gap.
template <class Real>
FIBRA_INLINE Real needed_speed(const Real& gap, float steps_per_second) {
  return greater(gap, gap * overlap_recovery) * -steps_per_second;
}

// A body faster than this, in m/s, has diverged.
inline constexpr float speed_limit = 500;

}  // namespace fibra
