// The words that laws, controllers and tasks are written in, so that each is written once for three number
// types: `float` (here), `Lanes` (lanes.hpp) and Highway's `Pack` (pack-inl.hpp). All give the same bits.
// Besides these there are + - * / and conversion from float. A branch is a call of `if_positive`.
#pragma once

#include <cmath>

namespace fibra {

inline float if_positive(float test, float then, float otherwise) { return test > 0 ? then : otherwise; }
inline bool any_positive(float test) { return test > 0; }
inline float lesser(float a, float b) { return a < b ? a : b; }
inline float greater(float a, float b) { return a > b ? a : b; }
inline float magnitude(float x) { return std::abs(x); }
inline float root(float x) { return std::sqrt(x); }
inline float round_down(float x) { return std::floor(x); }

// A template in a plain header must be inlined into its caller to run under Highway's target options.
#define FIBRA_INLINE [[gnu::always_inline]] inline

template <class Real>
FIBRA_INLINE Real clamped(const Real& x, const Real& low, const Real& high) {
  return lesser(greater(x, low), high);
}

}  // namespace fibra
