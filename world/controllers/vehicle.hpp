// The Braitenberg vehicle: any network of eyes, neurodes and two motors.
#pragma once

#include "embryology/network.hpp"
#include "world/controllers/steering.hpp"

namespace fibra {

// What each source gives. The body writes the eyes; the neurodes are the vehicle's memory, and start at 0.
template <class Real>
using Signals = std::array<Real, network_sources>;

// Light of any strength as a reading from 0 to 1, so that a lamp on the eye does no harm.
template <class Real>
FIBRA_INLINE Real saturated(const Real& light) {
  return light / (light + Real(1.0F));
}

template <class Real>
FIBRA_INLINE Real input_of(const Network<Real>& network, int unit, const Signals<Real>& signals) {
  const std::array<Real, network_sources>& weights = network.units[unit].weights;
  Real sum = network.units[unit].bias;
  for (int s = from_eye(0); s < from_eye(network.eyes); ++s) sum = sum + weights[s] * signals[s];
  for (int s = from_neurode(0); s < from_neurode(network.neurodes); ++s) sum = sum + weights[s] * signals[s];
  return sum;
}

// Neurodes fire in order, from 0 to 1: each hears this step's output of those before it, and the last
// step's of itself and the rest. Motors never run backwards. The step is their mean, and the turn is half a
// turn for each unit by which the right one leads. Neither is capped: that is the body's business.
template <class Real>
FIBRA_INLINE Steering<Real> steer(const Network<Real>& network, Signals<Real>& signals) {
  const Real off(0.0F);
  const Real on(1.0F);
  for (int n = 0; n < network.neurodes; ++n) {
    const Real input = input_of(network, to_neurode(n), signals);
    signals[from_neurode(n)] =
        if_positive(network.units[to_neurode(n)].sharp, if_positive(input, on, off), clamped(input, off, on));
  }
  const Real left = greater(input_of(network, left_motor, signals), off);
  const Real right = greater(input_of(network, right_motor, signals), off);
  return {(right - left) * Real(0.5F), (right + left) * Real(0.5F)};
}

}  // namespace fibra
