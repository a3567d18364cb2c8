#include "viewer/tensegrity/painters.hpp"

#include "viewer/gui/style.hpp"
#include "viewer/tensegrity/task_painters.hpp"
#include "world/tensegrity/trial.hpp"

namespace fibra::viewer {
namespace {

constexpr Colour bar_red{222, 36, 34};
constexpr Colour joint_grey{74, 74, 82};
constexpr Colour slack_blue{138, 170, 226};
constexpr Colour cable_blue{32, 92, 232};
constexpr Colour strained_blue{12, 32, 176};
constexpr Colour muscle_blue{24, 132, 255};
constexpr Colour prop_grey{214, 204, 180};

Colour lit(Colour colour, const Emphasis& emphasis) { return mix(colour, highlight, emphasis.glow); }

// 0 when slack, one half at the body's mean tension, and nearing 1 far above it.
float strain(const CableLook& cable) { return cable.load / (1 + cable.load); }

// Bars as elongated spheres, with a ball at each end.
void paint_cigars(const Figure& figure, Sketch& sketch) {
  for_each_shape(figure, [&](const Shape& shape, int bar) {
    if (bar < 0 || shape.kind != ShapeKind::Bar || figure.bars[bar].presence == 0) return;
    const Point from = figure.pose[shape.from];
    const Point to = figure.pose[shape.to];
    const float radius = shape.radius * figure.bars[bar].presence;
    sketch.ellipsoid(from, to, 1.7F * radius, lit(bar_red, figure.bars[bar]));
    if (radius < sketch.lens().metres_per_pixel(from)) return;
    sketch.ball(from, radius, joint_grey);
    sketch.ball(to, radius, joint_grey);
  });
}

// A shape exactly as it collides.
void draw_solid(const Shape& shape, std::span<const Point> pose, Colour colour, Sketch& sketch) {
  const Point from = pose[shape.from];
  const Point to = pose[shape.to];
  if (shape.kind == ShapeKind::Box) {
    const Point up = unit(cross(to - from, pose[shape.side] - from));
    const Point across = unit(cross(up, to - from));
    sketch.box((from + to) * 0.5F, {(to - from) * 0.5F, across * shape.radius, up * shape.half_height},
               colour);
    return;
  }
  if (shape.kind != ShapeKind::Sphere) sketch.cylinder(from, to, shape.radius, colour);
  if (shape.kind != ShapeKind::Cylinder) sketch.ball(from, shape.radius, colour);
  if (shape.kind == ShapeKind::Bar) sketch.ball(to, shape.radius, colour);
}

// The creature's bars, or else every other shape.
template <bool Bars>
void paint_solids(const Figure& figure, Sketch& sketch) {
  for_each_shape(figure, [&](const Shape& shape, int bar) {
    if ((bar >= 0 && shape.kind == ShapeKind::Bar) != Bars) return;
    const Emphasis emphasis = bar < 0 ? Emphasis() : figure.bars[bar];
    if (emphasis.presence > 0)
      draw_solid(shape, figure.pose, bar < 0 ? prop_grey : lit(bar_red, emphasis), sketch);
  });
}

// A shallow parabola of chord c and sag s is c + 8s²/3c long. Part of that sag reads better than all of it.
void hang_cable(Point from, Point to, float rest_length, float radius, Colour colour, Sketch& sketch) {
  constexpr int pieces = 8;
  const float chord = length(to - from);
  const float sag = 0.6F * std::sqrt(0.375F * chord * greater(rest_length - chord, 0));
  Point last = from;
  for (int piece = 1; piece <= pieces; ++piece) {
    const float along = static_cast<float>(piece) / pieces;
    Point next = from + (to - from) * along;
    const float floor = ground_at(sketch.backdrop().terrain, next.x, next.y).height;
    next.z = greater(next.z - 4 * sag * along * (1 - along), lesser(next.z, floor));
    sketch.line(last, next, radius, colour);
    last = next;
  }
}

// Lines that darken and thicken with tension, and hang pale when slack.
void paint_cables(const Figure& figure, Sketch& sketch) {
  for (std::size_t i = 0; i < figure.cables.size(); ++i) {
    const CableLook& cable = figure.cables[i];
    if (cable.presence == 0) continue;
    const Point from = figure.pose[figure.structure.cables[i].from];
    const Point to = figure.pose[figure.structure.cables[i].to];
    const float pull = strain(cable);
    const Colour blue = pull < 0.25F ? mix(slack_blue, cable_blue, 4 * pull)
                                     : mix(cable_blue, strained_blue, (pull - 0.25F) / 0.75F);
    const Colour colour = lit(blue, cable).faded(cable.presence);
    const float radius = figure.thickness * (0.11F + 0.16F * pull + 0.25F * cable.glow);
    if (cable.load > 0) {
      sketch.line(from, to, radius, colour);
      sketch.line_shadow(from, to, radius * cable.presence);
    } else {
      hang_cable(from, to, cable.rest_length, radius, colour, sketch);
    }
  }
}

// A belly on each muscle, which swells as it pulls.
void paint_muscles(const Figure& figure, Sketch& sketch) {
  for (std::size_t i = 0; i < figure.cables.size(); ++i) {
    const CableLook& cable = figure.cables[i];
    const Point from = figure.pose[figure.structure.cables[i].from];
    const Point to = figure.pose[figure.structure.cables[i].to];
    const float radius = figure.thickness * cable.muscle * cable.presence * 1.15F * strain(cable);
    if (radius < 0.5F * sketch.lens().metres_per_pixel(from)) continue;
    const Point tendon = (to - from) * 0.3F;
    sketch.ellipsoid(from + tendon, to - tendon, radius, lit(muscle_blue, cable));
  }
}

// Where the centre of mass has been, on the floor.
void paint_track(const Figure& figure, Sketch& sketch) {
  if (figure.track.empty()) return;
  sketch.floor_path(figure.track, 0.6F * figure.thickness, accent.faded(0.3F), accent.faded(0.8F));
  sketch.floor_disc(figure.track.back(), 1.8F * figure.thickness, accent);
}

void paint_trial_scenery(const Figure& figure, Sketch& sketch) {
  if (figure.trial != nullptr) paint_scenery(figure.trial->episode().scenery(), figure.thickness, sketch);
}

void paint_trial_sensors(const Figure& figure, Sketch& sketch) {
  if (figure.trial != nullptr && figure.trial->helm() && figure.trial->tick() > 0)
    paint_sensors(*figure.trial->helm(), figure, sketch);
}

struct Painter {
  const char* name;
  void (*paint)(const Figure& figure, Sketch& sketch);
  bool on = true;
};

// In the order of drawing.
std::array painters{
    Painter{"scenery", paint_trial_scenery},
    Painter{"sensors", paint_trial_sensors},
    Painter{"cigars", paint_cigars},
    Painter{"true bars", paint_solids<true>, false},
    Painter{"cables", paint_cables},
    Painter{"muscles", paint_muscles},
    Painter{"other solids", paint_solids<false>},
    Painter{"track", paint_track},
};

}  // namespace

void paint_figure(const Figure& figure, Sketch& sketch) {
  for (const Painter& painter : painters) {
    if (painter.on) painter.paint(figure, sketch);
  }
}

void painter_panel() {
  if (!ImGui::CollapsingHeader("Painters") || !ImGui::BeginTable("painters", 2)) return;
  for (Painter& painter : painters) {
    ImGui::TableNextColumn();
    ImGui::Checkbox(painter.name, &painter.on);
  }
  ImGui::EndTable();
}

}  // namespace fibra::viewer
