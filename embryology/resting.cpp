#include "embryology/resting.hpp"

#include <algorithm>
#include <numbers>

#include "physics/geometry.hpp"
#include "physics/mass_frame.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr int sampled_directions = 256;
constexpr int refined_directions = 6;
constexpr std::size_t candidate_feet = 7;

// A way up, and how high it leaves the centre of mass.
struct Stance {
  Point up;
  float height;
};

// The joints are taken from the centre of mass.
Stance stance(std::span<const Point> joints, Point up) {
  float height = 0;
  for (const Point& joint : joints) height = greater(height, -dot(joint, up));
  return {up, height};
}

// Evenly over the sphere, on a golden spiral.
Point sampled_direction(int index) {
  const float z = 1 - (2 * static_cast<float>(index) + 1) / sampled_directions;
  const Direction around = direction_of(index * std::numbers::phi);
  return {root(1 - z * z) * around.cosine, root(1 - z * z) * around.sine, z};
}

// The best stance on any three of the joints that are lowest in this one.
Stance on_three_feet(std::vector<Point> joints, const Stance& rough) {
  std::ranges::stable_sort(joints, {}, [&](const Point& joint) { return dot(joint, rough.up); });
  Stance best = rough;
  for (std::size_t c = 0; c < std::min(candidate_feet, joints.size()); ++c) {
    for (std::size_t b = 0; b < c; ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        const Point normal = cross(joints[b] - joints[a], joints[c] - joints[a]);
        if (!(length(normal) > 0)) continue;
        const Stance tried = stance(joints, unit(normal) * (dot(normal, rough.up) > 0 ? 1.0F : -1.0F));
        if (tried.height < best.height) best = tried;
      }
    }
  }
  return best;
}

}  // namespace

void lay_down(Structure& bars) {
  std::vector<Point> joints = bars.pose();
  const Point centre = centre_of_mass<float>(joints, bars.mass_shares());
  for (Point& joint : joints) joint -= centre;

  std::vector<Stance> stances(sampled_directions);
  for (int i = 0; i < sampled_directions; ++i) stances[i] = stance(joints, sampled_direction(i));
  std::ranges::stable_sort(stances, {}, &Stance::height);
  stances.resize(refined_directions);
  for (Stance& rough : stances) rough = on_three_feet(joints, on_three_feet(joints, rough));
  const Stance best = *std::ranges::min_element(stances, {}, &Stance::height);

  const Point x = perpendicular(best.up);
  const Frame floor{best.up * -(best.height + bars.bodies[0].shapes[0].radius),
                    {x, cross(best.up, x), best.up}};
  for (std::size_t i = 0; i < joints.size(); ++i) bars.joints[i].at = floor.local(joints[i]);
}

}  // namespace fibra
