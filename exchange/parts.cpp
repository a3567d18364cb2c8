#include "exchange/parts.hpp"

#include <algorithm>
#include <map>

#include "exchange/ntrt/conventions.hpp"

namespace fibra {

std::vector<RigidPart> rigid_parts(const Structure& structure) {
  std::vector<RigidPart> parts;
  std::map<std::string_view, int> counts;
  for (int body = 0; body < structure.bodies.size(); ++body) {
    for (const Shape& shape : structure.bodies[body].shapes) {
      const std::string_view kind = shape.is_rod() ? "bar" : shape.kind == ShapeKind::Box ? "box" : "sphere";
      parts.push_back({shape, body, kind, counts[kind]++});
    }
  }
  return parts;
}

std::vector<Seat> find_seats(const Structure& structure) {
  std::vector<std::map<int, Shape>> holders(structure.bodies.size());  // of each body's ends
  for (const RigidPart& part : rigid_parts(structure)) {
    for (const int end : {part.shape.from, part.shape.to}) {
      Shape& holder = holders[part.body].try_emplace(end, part.shape).first->second;
      if (ntrt::takes_anchor(structure.span(part.shape), structure.span(holder))) holder = part.shape;
    }
  }
  std::vector<Seat> seats;
  for (int index = 0; index < structure.joints.size(); ++index) {
    const Joint& joint = structure.joints[index];
    const auto misfit = [&](const std::pair<const int, Shape>& end) {
      if (end.first == index) return -1.0F;
      return magnitude(length(joint.at - structure.joints[end.first].at) - end.second.radius);
    };
    const auto& [end, shape] = *std::ranges::min_element(holders[joint.body], {}, misfit);
    seats.push_back({end, shape});
  }
  return seats;
}

}  // namespace fibra
