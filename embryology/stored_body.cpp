#include "embryology/stored_body.hpp"

#include <cmath>

#include "embryology/body.hpp"

namespace fibra {
namespace {

struct Tables {
  Rows joints;
  Rows bodies;
  Rows shapes;
  Rows cables;
};

Tables to_tables(const Structure& structure) {
  const auto whole = [](auto index) { return static_cast<double>(index); };
  Tables tables;
  for (const Joint& joint : structure.joints) {
    tables.joints.push_back({widen(joint.at.x), widen(joint.at.y), widen(joint.at.z), whole(joint.body)});
  }
  for (const RigidBody& body : structure.bodies) {
    for (const Shape& shape : body.shapes) {
      tables.shapes.push_back({whole(tables.bodies.size()), whole(shape.kind), whole(shape.from),
                               whole(shape.to), widen(shape.radius), widen(shape.mass), whole(shape.side),
                               widen(shape.half_height)});
    }
    tables.bodies.push_back({widen(body.friction), widen(body.restitution)});
  }
  for (const Cable& cable : structure.cables) {
    tables.cables.push_back({whole(cable.from), whole(cable.to), widen(cable.rest_length),
                             widen(cable.stiffness), widen(cable.damping)});
  }
  return tables;
}

int index_below(double value, std::size_t count, std::string_view what) {
  if (!(value >= 0 && value < static_cast<double>(count)) || value != std::floor(value))
    refuse("there is no {} {}", what, value);
  return static_cast<int>(value);
}

float real(double value) {
  if (std::abs(value) > 1e12) refuse("{} is too large", value);
  return static_cast<float>(value);
}

Structure from_tables(const Tables& tables) {
  if (tables.shapes.size() > 2 * max_bars_limit) refuse("it has more than {} shapes", 2 * max_bars_limit);
  const auto joint = [&](double value) { return index_below(value, tables.joints.size(), "joint"); };
  const auto body = [&](double value) { return index_below(value, tables.bodies.size(), "body"); };
  Structure structure;
  for (const auto& row : tables.joints)
    structure.joints.push_back({{real(row[0]), real(row[1]), real(row[2])}, body(row[3])});
  for (const auto& row : tables.bodies) structure.bodies.push_back({{}, real(row[0]), real(row[1])});
  for (const auto& row : tables.shapes) {
    const auto kind = static_cast<ShapeKind>(index_below(row[1], 4, "shape kind"));
    structure.bodies[body(row[0])].shapes.push_back(
        {kind, joint(row[2]), joint(row[3]), real(row[4]), real(row[5]), joint(row[6]), real(row[7])});
  }
  for (const auto& row : tables.cables) {
    structure.cables.push_back({joint(row[0]), joint(row[1]), real(row[2]), real(row[3]), real(row[4])});
  }
  if (structure.bar_count() > max_bars_limit) refuse("it has more than {} bars", max_bars_limit);
  check_structure(structure);
  return structure;
}

}  // namespace

void describe_structure(Keys& keys, const std::string& prefix, Structure& structure) {
  Tables tables = to_tables(structure);
  keys.rows(prefix + ".joints", tables.joints, {"x", "y", "z", "body"},
            "Points on the rigid bodies, in metres");
  keys.rows(prefix + ".bodies", tables.bodies, {"friction", "restitution"}, "The rigid bodies");
  keys.rows(prefix + ".shapes", tables.shapes,
            {"body", "kind", "from", "to", "radius", "mass", "side", "half_height"},
            "Their shapes, between joints: kind 0 is a bar, 1 a cylinder, 2 a box, 3 a sphere");
  keys.rows(prefix + ".cables", tables.cables, {"from", "to", "rest_length", "stiffness", "damping"},
            "The cables, between joints");
  try {
    structure = from_tables(tables);
  } catch (const InputError& error) {
    throw SettingError(prefix + ".shapes",
                       fmt::format("and the tables beside it make no body: {}", error.what()));
  }
}

Settings store_structure(Structure structure, const std::string& prefix) {
  const Settings none;
  Keys keys(none);
  describe_structure(keys, prefix, structure);
  return keys.values();
}

Structure load_structure(const Settings& tables, const std::string& prefix) {
  Structure structure;
  Keys keys(tables);
  describe_structure(keys, prefix, structure);
  return structure;
}

}  // namespace fibra
