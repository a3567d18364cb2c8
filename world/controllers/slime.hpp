// The three-sensor slime of Jones (2010).
#pragma once

#include "world/controllers/steering.hpp"

namespace fibra {

template <class Real>
struct SlimeRule {
  Real turn;  // the rotation angle, RA
  Real step;  // the step size, SS
  // Positive for Jones's own rule: turn at random whenever both sides beat the middle, equal or not.
  Real jones;
};

// A random turn goes left if `coin` is positive.
template <class Real>
FIBRA_INLINE Steering<Real> steer(const SlimeRule<Real>& rule, const Real& left, const Real& ahead,
                                  const Real& right, const Real& coin) {
  const Real lean = left - right;
  const Real torn = lesser(rule.jones, lesser(left, right) - ahead);
  const Real side = if_positive(torn, coin, if_positive(magnitude(lean), lean, coin));
  const Real turn = if_positive(side, rule.turn, -rule.turn);
  return {if_positive(greater(left, right) - ahead, turn, Real(0.0F)), rule.step};
}

}  // namespace fibra
