// The two-sensor physarum: four cases, each with a turn and a step of its own.
#pragma once

#include "world/controllers/steering.hpp"

namespace fibra {

template <class Real>
struct PhysarumRule {
  Real low;  // the normal range of a reading
  Real high;
  Real check_low;  // positive to test that end of the range
  Real check_high;
  Real significant;  // the readings must differ by more than this
  Real speed;        // multiplies every step
  Steering<Real> too_much;
  Steering<Real> too_few;
  Steering<Real> base;  // towards the higher reading
  Steering<Real> indifferent;
};

// Too much comes before too few, and that before a difference: each case below overrules those above it.
template <class Real>
FIBRA_INLINE Steering<Real> steer(const PhysarumRule<Real>& rule, const Real& left, const Real& right) {
  const Real lean = left - right;
  const Steering<Real> towards{if_positive(lean, rule.base.turn, -rule.base.turn), rule.base.step};
  Steering<Real> chosen = steering_if(magnitude(lean) - rule.significant, towards, rule.indifferent);
  chosen = steering_if(lesser(rule.check_low, rule.low - greater(left, right)), rule.too_few, chosen);
  chosen = steering_if(lesser(rule.check_high, lesser(left, right) - rule.high), rule.too_much, chosen);
  return {chosen.turn, chosen.step * rule.speed};
}

}  // namespace fibra
