// A controller maps sensor readings to a Steering. Its body, flat or tensegrity, does the sensing and moving.
// Each is written once in the words of physics/real.hpp, so it serves `float`, `Lanes` and `Pack`.
#pragma once

#include "physics/real.hpp"

namespace fibra {

template <class Real>
struct Steering {
  Real turn;  // in turns, anticlockwise
  Real step;  // forwards, in the body's own unit of length

  bool operator==(const Steering&) const = default;
};

template <class Real>
FIBRA_INLINE Steering<Real> steering_if(const Real& test, const Steering<Real>& then,
                                        const Steering<Real>& otherwise) {
  return {if_positive(test, then.turn, otherwise.turn), if_positive(test, then.step, otherwise.step)};
}

}  // namespace fibra
