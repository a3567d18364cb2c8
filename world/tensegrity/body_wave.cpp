#include "world/tensegrity/body_wave.hpp"

#include <cmath>

#include "physics/portable_math.hpp"

namespace fibra {
namespace {

// Its spread along each axis, which makes a typical wave as long as four cables.
constexpr float turns_per_cable = 0.15F;

Point random_vector(Random& random) {
  const auto part = [&] { return static_cast<float>(random.bell()); };
  return {part(), part(), part()};
}

float mean_cable_length(const Structure& body) {
  float total = 0;
  for (const Cable& cable : body.cables) total += body.length(cable);
  return total > 0 ? total / static_cast<float>(body.cables.size()) : 1;
}

}  // namespace

BodyWave::BodyWave(const Structure& body, Random& random)
    : body_(body),
      per_metre_(random_vector(random) * (turns_per_cable / mean_cable_length(body))),
      at_crest_(random_vector(random)),
      at_quarter_(random_vector(random)) {}

Point BodyWave::displacement(int joint, double phase) const {
  const Direction angle = direction_of(dot(per_metre_, body_.joints[joint].at) - phase);
  return at_crest_ * angle.cosine + at_quarter_ * angle.sine;
}

double BodyWave::phase_of(const Cable& cable) const {
  const Point along = body_.joints[cable.to].at - body_.joints[cable.from].at;
  const auto stretch = [&](double phase) {
    return dot(along, displacement(cable.to, phase) - displacement(cable.from, phase));
  };
  const double turns = turns_of(stretch(0), stretch(0.25));
  return turns - std::floor(turns);
}

}  // namespace fibra
