#include "physics/loose_bars.hpp"

#include "physics/geometry.hpp"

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

std::vector<Neighbours> neighbouring_bars(const Structure& bars) {
  constexpr float near = 0.4F;     // spans between two bars at rest; a gait seldom closes more
  constexpr float margin = 0.04F;  // spans
  const auto shape = [&](int index) { return bars.bodies[index].shapes[0]; };
  const auto describe = [&](int index) {
    const float span = bars.span(shape(index));
    return Neighbours::Bar{index, span / 2, 1 / shape(index).mass, 12 / (shape(index).mass * span * span)};
  };
  const std::vector<Point> ends = bars.pose();
  std::vector<Neighbours> pairs;
  for (int b = 0; b < bars.bodies.size(); ++b) {
    const float span = bars.span(shape(b));
    for (int a = 0; a < b; ++a) {
      const float touching = shape(a).radius + shape(b).radius;
      if (segment_distance(ends[2 * a], ends[2 * a + 1], ends[2 * b], ends[2 * b + 1]) >
          touching + near * span)
        continue;
      pairs.push_back({{describe(a), describe(b)}, touching, touching + margin * span});
    }
  }
  return pairs;
}

}  // namespace fibra
