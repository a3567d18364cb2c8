// A thin rigid bar, as the screen and settling move it.
#pragma once

#include "physics/vec3.hpp"

namespace fibra {

template <class Real>
struct Rod {
  Vec3<Real> centre;
  Vec3<Real> axis;  // a unit vector, towards its second end
  Vec3<Real> velocity;
  Vec3<Real> spin;  // rad/s, at right angles to the axis
};

// Takes impulses per unit of the bar's mass: their sum over both ends, and the second end's less the first's.
// With inertia m span² / 12, an impulse at an end spins it by 3 / half_span of that.
template <class Real>
FIBRA_INLINE void kick(Rod<Real>& rod, const Vec3<Real>& sum, const Vec3<Real>& difference,
                       const Real& three_over_half_span) {
  rod.velocity += sum;
  rod.spin += cross(rod.axis, difference) * three_over_half_span;
}

template <class Real>
FIBRA_INLINE void drift(Rod<Real>& rod, float dt) {
  rod.centre += rod.velocity * dt;
  const Vec3<Real> turned = rod.axis + cross(rod.spin, rod.axis) * dt;
  // One Newton step brings so nearly unit a vector back to length 1, with no root and no division.
  rod.axis = turned * (Real(1.5F) - dot(turned, turned) * 0.5F);
}

}  // namespace fibra
