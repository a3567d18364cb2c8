#include <numbers>

#include "exchange/exports.hpp"
#include "exchange/ntrt/conventions.hpp"
#include "exchange/parts.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr double units_per_metre = 1 / ntrt::decimetre;

// Nine digits bring a float back exactly.
std::string parameter(std::string_view name, double value) {
  return fmt::format("      {}: {:.9g}\n", name, value);
}

// Every part has its own tag and builder, which keeps their order and lets a controller find each by name.
class NtrtWriter {
 public:
  explicit NtrtWriter(const Tensegrity& creature)
      : structure_(creature.body().structure), rules_(creature.rules()), seats_(find_seats(structure_)) {
    for (int joint = 0; joint < seats_.size(); ++joint) {
      if (seats_[joint].end == joint) add_node(fmt::format("joint_{}", joint), joint);
    }
    for (const RigidPart& part : rigid_parts(structure_)) add_part(part);
    for (int i = 0; i < structure_.cables.size(); ++i) add_cable(i, creature.brain().muscles[i].active());
  }

  [[nodiscard]] std::string text() const {
    return fmt::format(
        "# A tensegrity from Fibra, in decimetres, kilograms and seconds, with Y up.\n"
        "nodes:\n{}\npair_groups:\n{}\nbuilders:\n{}",
        nodes_, pairs_, builders_);
  }

 private:
  [[nodiscard]] Vector place(int joint) const {
    return to_y_up(to_vector(structure_.joints[joint].at)) * units_per_metre;
  }

  void add_node(const std::string& name, int joint) {
    const Vector at = place(joint);
    nodes_ += fmt::format("  {}: [{:.9g}, {:.9g}, {:.9g}]\n", name, at.x, at.y, at.z);
  }

  void add_pair(const std::string& name, std::string_view other_tag, int from, int to) {
    pairs_ += fmt::format("  {}{}{}:\n    - [joint_{}, joint_{}]\n", name, other_tag.empty() ? "" : " ",
                          other_tag, from, to);
  }

  void add_builder(const std::string& name, std::string_view builder_class, const std::string& parameters) {
    builders_ += fmt::format("  {}:\n    class: {}\n    parameters:\n{}", name, builder_class, parameters);
  }

  void add_part(const RigidPart& part) {
    const Shape& shape = part.shape;
    const RigidBody& body = structure_.bodies[part.body];
    const double radius = widen(shape.radius) * units_per_metre;
    const double height = widen(shape.half_height) * units_per_metre;
    const double volume = ntrt::volume(shape.kind, norm(place(shape.to) - place(shape.from)), radius, height);
    const std::string material =
        parameter("density", shape.mass / volume) +
        parameter("friction", widen(body.friction * rules_.physics.friction / ntrt::ground_friction)) +
        parameter("restitution", widen(body.restitution));
    if (shape.kind == ShapeKind::Sphere) {
      add_node(part.name(), shape.from);
      add_builder(part.name(), "tgSphereInfo", parameter("radius", radius) + material);
      return;
    }
    add_pair(part.name(), shape.kind == ShapeKind::Bar ? ntrt::bar_tag : "", shape.from, shape.to);
    if (shape.kind == ShapeKind::Box) {
      add_builder(part.name(), "tgBoxInfo",
                  parameter("width", radius) + parameter("height", height) + material);
    } else {
      add_builder(part.name(), "tgRodInfo", parameter("radius", radius) + material);
    }
  }

  [[nodiscard]] Vector axis_at(int anchor) const {
    return place(seats_[anchor].shape.to) - place(seats_[anchor].shape.from);
  }
  [[nodiscard]] Vector shift_of(int anchor) const { return place(anchor) - place(seats_[anchor].end); }

  // Where NTRTsim would shift an anchor to, for a cable's `rotation`.
  [[nodiscard]] Vector edge_shift(int anchor, int other, double radians) const {
    const Vector along = place(seats_[other].end) - place(seats_[anchor].end);
    return ntrt::edge_direction(axis_at(anchor), along, radians) *
           (seats_[anchor].shape.radius * units_per_metre);
  }

  // The `rotation` that puts both anchors where they are.
  [[nodiscard]] double rotation_of(int index) const {
    const Cable& cable = structure_.cables[index];
    std::vector<std::pair<int, int>> shifted;  // an anchor, and the cable's other one
    if (seats_[cable.from].end != cable.from) shifted.emplace_back(cable.from, cable.to);
    if (seats_[cable.to].end != cable.to) shifted.emplace_back(cable.to, cable.from);
    double radians = 0;
    for (const auto& [anchor, other] : shifted) {
      if (seats_[anchor].shape.kind == ShapeKind::Sphere) continue;
      const Vector plain = edge_shift(anchor, other, 0);
      const double sine = dot(cross(plain, shift_of(anchor)), normalised(axis_at(anchor)));
      radians = 2 * std::numbers::pi * turns_of(dot(plain, shift_of(anchor)), sine);
    }
    if (std::abs(radians) < 1e-3) radians = 0;  // rounding
    for (const auto& [anchor, other] : shifted) {
      if (norm(edge_shift(anchor, other, radians) - shift_of(anchor)) < 0.01 * norm(shift_of(anchor)))
        continue;
      refuse(
          "cable {} is not tied at the end of a part, which NTRTsim's format cannot say; export .xml instead",
          index);
    }
    return radians;
  }

  void add_cable(int index, bool muscle) {
    const Cable& cable = structure_.cables[index];
    const std::string name = fmt::format("cable_{}", index);
    const double rest_length = cable.rest_length * units_per_metre;
    const double stretch = norm(place(cable.to) - place(cable.from)) - rest_length;
    add_pair(name, muscle ? "muscle" : "", seats_[cable.from].end, seats_[cable.to].end);
    add_builder(name, "tgBasicActuatorInfo",
                parameter("stiffness", widen(cable.stiffness)) + parameter("damping", widen(cable.damping)) +
                    parameter("pretension", cable.stiffness * stretch) +
                    parameter("max_tension", widen(rules_.muscles.force) * units_per_metre) +
                    parameter("target_velocity", rules_.muscles.reel_speed * rest_length) +
                    parameter("rotation", rotation_of(index)) +
                    fmt::format("      moveCablePointAToEdge: {}\n      moveCablePointBToEdge: {}\n",
                                seats_[cable.from].end != cable.from, seats_[cable.to].end != cable.to));
  }

  const Structure& structure_;
  const Rules& rules_;
  std::vector<Seat> seats_;
  std::string nodes_;
  std::string pairs_;
  std::string builders_;
};

}  // namespace

std::string to_ntrt(const Tensegrity& creature) { return NtrtWriter(creature).text(); }

}  // namespace fibra
