#pragma once

#include "genome/random.hpp"
#include "physics/structure.hpp"

namespace fibra {

// A random wave of displacement that travels through a body once in each beat. Muscles that follow it agree
// on how to bend the body, where those with random phases mostly pull against each other. Many waves only
// wriggle, but the best of a few hundred is a good start for a gait.
class BodyWave {
 public:
  BodyWave(const Structure& body, Random& random);

  // The phase, in turns, at which the wave makes this cable longest.
  [[nodiscard]] double phase_of(const Cable& cable) const;

 private:
  [[nodiscard]] Point displacement(int joint, double phase) const;

  const Structure& body_;
  Point per_metre_;  // turns, along its path
  Point at_crest_;   // each joint goes round the ellipse that these two span
  Point at_quarter_;
};

}  // namespace fibra
