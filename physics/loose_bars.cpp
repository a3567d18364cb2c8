#include "physics/loose_bars.hpp"

namespace fibra {

std::optional<Structure> as_loose_bars(const Structure& structure) {
  Structure bars;
  for (const RigidBody& body : structure.bodies) {
    const Shape& rod = body.shapes.front();
    if (body.shapes.size() > 1 || !rod.is_rod() || rod.mass == 0) return std::nullopt;
    bars.add_bar(structure.joints[rod.from].at, structure.joints[rod.to].at, rod.radius, rod.mass);
    bars.bodies.back().friction = body.friction;
  }
  for (const Cable& cable : structure.cables) {
    Cable moved = cable;
    for (int* end : {&moved.from, &moved.to}) {
      const Joint& anchor = structure.joints[*end];
      const auto distance = [&](int joint) { return length(bars.joints[joint].at - anchor.at); };
      *end = 2 * anchor.body + (distance(2 * anchor.body) < distance(2 * anchor.body + 1) ? 0 : 1);
      if (distance(*end) > 1.5F * bars.bodies[anchor.body].shapes[0].radius) return std::nullopt;
    }
    moved.rest_length += bars.length(moved) - structure.length(cable);
    bars.cables.push_back(moved);
  }
  return bars;
}

}  // namespace fibra
