#include <fmt/ranges.h>

#include <map>

#include "exchange/exports.hpp"
#include "exchange/parts.hpp"
#include "exchange/rotation.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

constexpr std::array<std::string_view, 13> column_names{
    "part",         "index",         "from",      "to",
    "length_m",     "rest_length_m", "tension_n", "stiffness_n_per_m",
    "width_m",      "height_m",      "mass_kg",   "stroke_m",
    "phase_degrees"};

// By column. Those left out stay empty.
using Cells = std::map<std::string_view, double>;

std::string csv_row(std::string_view part, const Cells& cells) {
  std::string row(part);
  for (const std::string_view column : std::span(column_names).subspan(1)) {
    row += cells.contains(column) ? fmt::format(",{:.6g}", cells.at(column)) : ",";
  }
  return row + "\n";
}

// The pull of the cables on each end of a part.
std::vector<Point> loads(const Structure& structure, const std::vector<Seat>& seats) {
  std::vector<Point> forces(seats.size());
  for (const Cable& cable : structure.cables) {
    const Point pull =
        unit(structure.joints[cable.to].at - structure.joints[cable.from].at) * structure.tension(cable);
    forces[seats[cable.from].end] += pull;
    forces[seats[cable.to].end] -= pull;
  }
  return forces;
}

Cells part_cells(const Structure& structure, const RigidPart& part, const std::vector<Point>& forces,
                 double scale) {
  const Shape& shape = part.shape;
  Cells cells{{"index", part.index},
              {"from", shape.from},
              {"to", shape.to},
              {"length_m", structure.span(shape) * scale},
              {"width_m", 2 * shape.radius * scale},
              {"mass_kg", shape.mass * scale * scale * scale}};
  if (shape.kind == ShapeKind::Box) cells["height_m"] = 2 * shape.half_height * scale;
  // Statics alone gives the force in a lone bar. In fused ones it depends on how they bend.
  if (shape.is_rod() && structure.bodies[part.body].shapes.size() == 1) {
    const Point axis = unit(structure.joints[shape.to].at - structure.joints[shape.from].at);
    cells["tension_n"] = dot(forces[shape.to] - forces[shape.from], axis) / 2 * scale;
  }
  return cells;
}

}  // namespace

std::string to_cut_list(const Tensegrity& creature, double scale) {
  const Structure& structure = creature.body().structure;
  const std::vector<Seat> seats = find_seats(structure);
  const std::vector<Point> forces = loads(structure, seats);
  std::string csv = fmt::format("{}\n", fmt::join(column_names, ","));
  for (const RigidPart& part : rigid_parts(structure))
    csv += csv_row(part.kind, part_cells(structure, part, forces, scale));
  for (int index = 0; index < structure.cables.size(); ++index) {
    const Cable& cable = structure.cables[index];
    Cells cells{{"index", index},
                {"from", seats[cable.from].end},
                {"to", seats[cable.to].end},
                {"length_m", structure.length(cable) * scale},
                {"rest_length_m", cable.rest_length * scale},
                {"tension_n", structure.tension(cable) * scale},
                {"stiffness_n_per_m", cable.stiffness}};
    const Muscle& muscle = creature.brain().muscles[index];
    if (muscle.active()) {
      const double swing = creature.rules().muscles.stroke * norm({muscle.cosine, muscle.sine, 0});
      cells["stroke_m"] = swing * cable.rest_length * scale;
      cells["phase_degrees"] = std::fmod(360 * turns_of(muscle.cosine, muscle.sine) + 360, 360);
    }
    csv += csv_row("cable", cells);
  }
  return csv;
}

}  // namespace fibra
