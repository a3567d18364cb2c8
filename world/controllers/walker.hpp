// The surface walker of Wilkerson and Wilensky (2007), which keeps to the edge between two kinds of ground.
#pragma once

#include "world/controllers/steering.hpp"

namespace fibra {

template <class Real>
struct WalkerRule {
  Real share;  // of the turn that would face the chosen place: a half damps the weaving
  Real step;
};

// One place that the walker feels.
template <class Real>
struct Feeler {
  Real other;  // positive if the ground there is not of the kind under the walker
  Real turn;   // that would face it, from -0.5 to 0.5
};

// Heads for the place of the other kind that needs the least turn; the first of them wins a tie.
// With no such place it turns by `when_lost`.
template <class Real>
FIBRA_INLINE Steering<Real> steer(const WalkerRule<Real>& rule, const Feeler<Real>* feelers, int count,
                                  const Real& when_lost) {
  Real least(1.0F);
  Real turn = when_lost;
  for (int i = 0; i < count; ++i) {
    const Real size = magnitude(feelers[i].turn);
    const Real better = lesser(feelers[i].other, least - size);
    least = if_positive(better, size, least);
    turn = if_positive(better, feelers[i].turn * rule.share, turn);
  }
  return {turn, rule.step};
}

}  // namespace fibra
