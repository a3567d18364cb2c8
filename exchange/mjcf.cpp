#include <fmt/ranges.h>

#include <algorithm>

#include "exchange/exports.hpp"
#include "exchange/parts.hpp"
#include "exchange/stage.hpp"
#include "physics/mass_frame.hpp"

namespace fibra {
namespace {

constexpr float floor_reach = 20;  // in spans

constexpr std::string_view model_pattern =
    R"(<!-- A tensegrity from Fibra. With every control at 0 it is passive.
     A control is the change of one muscle's rest length, in metres. The evolved gait sets control i to
       min(1, t / gait_ramp) * (gait_cosine[i] * cos(a) + gait_sine[i] * sin(a)), where a = 2 pi gait_tempo t,
     and changes it by no more than gait_speed[i] a second. -->
<mujoco model="fibra">
  <compiler autolimits="true" balanceinertia="true"/>
  <option timestep="{step}" gravity="0 0 {gravity}" cone="elliptic" impratio="100" jacobian="sparse"/>
  <default>
    <geom rgba="0.8 0.12 0.1 1" solref="{contact_time} 1"/>
    <site size="{cable_radius}" rgba="0.1 0.3 0.9 1"/>
    <tendon width="{cable_radius}" rgba="0.1 0.3 0.9 1"/>
  </default>
  <asset>
    <texture name="floor" type="2d" builtin="checker" rgb1="0.8 0.8 0.78" rgb2="0.7 0.7 0.68" width="64" height="64"/>
    <material name="floor" texture="floor" texuniform="true"/>
{floor_asset}  </asset>
  <worldbody>
    <light directional="true" dir="0.3 0.4 -1"/>
    <!-- A contact takes the greater friction of its two geoms, so each body's own decides. -->
    <geom name="floor" {floor_shape} material="floor" rgba="1 1 1 1" friction="0 0 0"/>
{bodies}  </worldbody>
  <tendon>
{tendons}  </tendon>
  <actuator>
{actuators}  </actuator>
  <custom>
{gait}  </custom>
</mujoco>
)";

std::string text(Point p) { return fmt::format("{} {} {}", p.x, p.y, p.z); }

std::string placement(const Frame& frame) {
  return fmt::format(R"(pos="{}" xyaxes="{} {}")", text(frame.origin), text(frame.axes[0]),
                     text(frame.axes[1]));
}

std::string geom_shape(const Shape& shape, float span) {
  switch (shape.kind) {
    case ShapeKind::Bar:
      return fmt::format(R"(type="capsule" size="{} {}")", shape.radius, span / 2);
    case ShapeKind::Cylinder:
      return fmt::format(R"(type="cylinder" size="{} {}")", shape.radius, span / 2);
    case ShapeKind::Box:
      return fmt::format(R"(type="box" size="{}")", text({shape.radius, shape.half_height, span / 2}));
    case ShapeKind::Sphere:
      break;
  }
  return fmt::format(R"(type="sphere" size="{}")", shape.radius);
}

// In Fibra a bar cannot spin about its own axis, so its end cannot roll away sideways. In MuJoCo, rolling
// friction holds the same torque.
std::string grip(const Shape& shape, float friction) {
  if (shape.kind != ShapeKind::Bar) return fmt::format(R"(friction="{} 0 0")", friction);
  return fmt::format(R"(condim="6" friction="{0} {1} {1}")", friction, friction * shape.radius);
}

std::string free_motion(const MassFrame& mass, const PhysicsSettings& physics) {
  // MuJoCo cannot lock a bar's spin about its own axis. A large inertia there keeps that spin slow.
  const float greatest = std::max({mass.inertia.x, mass.inertia.y, mass.inertia.z});
  const auto moment = [&](float given) { return given > 0 ? given : greatest; };
  const Point inertia{moment(mass.inertia.x), moment(mass.inertia.y), moment(mass.inertia.z)};
  // One coefficient serves all six degrees of freedom, so it is the least that any of them has here.
  const float damping = physics.damping * std::min({mass.mass, inertia.x, inertia.y, inertia.z});
  return fmt::format(
      "      <joint type=\"free\" damping=\"{}\"/>\n"
      "      <inertial pos=\"0 0 0\" mass=\"{}\" diaginertia=\"{}\"/>\n",
      damping, mass.mass, text(inertia));
}

std::string bodies(const Structure& structure, std::span<const Point> pose, const PhysicsSettings& physics) {
  std::vector<Frame> frames;
  std::vector<std::string> xml;
  for (const RigidBody& body : structure.bodies) {
    const MassFrame mass = mass_frame(body, pose);
    xml.push_back(fmt::format("    <body name=\"body_{}\" {}>\n", frames.size(), placement(mass.frame)));
    if (mass.mass > 0) xml.back() += free_motion(mass, physics);
    frames.push_back(mass.frame);
  }
  for (const RigidPart& part : rigid_parts(structure)) {
    const Frame& body = frames[part.body];
    Frame frame = shape_frame(part.shape, pose);
    frame.origin = body.local(frame.origin);
    for (Point& axis : frame.axes) axis = Frame{.axes = body.axes}.local(axis);
    xml[part.body] +=
        fmt::format("      <geom name=\"{}\" {} {} mass=\"{}\" {}/>\n", part.name(),
                    geom_shape(part.shape, structure.span(part.shape)), placement(frame), part.shape.mass,
                    grip(part.shape, physics.friction * structure.bodies[part.body].friction));
  }
  for (int joint = 0; joint < pose.size(); ++joint) {
    const int body = structure.joints[joint].body;
    xml[body] += fmt::format("      <site name=\"joint_{}\" pos=\"{}\"/>\n", joint,
                             text(frames[body].local(pose[joint])));
  }
  return fmt::format("{}    </body>\n", fmt::join(xml, "    </body>\n"));
}

struct Cabling {
  Cabling(const Structure& structure, const Brain& brain, const MuscleSettings& limits) {
    std::vector<float> cosines;
    std::vector<float> sines;
    std::vector<float> speeds;
    for (int index = 0; index < structure.cables.size(); ++index) {
      const Cable& cable = structure.cables[index];
      const bool muscle = index < brain.muscles.size() && brain.muscles[index].active();
      add_tendon(index, cable, muscle);
      if (!muscle) continue;
      add_actuator(index, cable, limits);
      cosines.push_back(limits.stroke * cable.rest_length * brain.muscles[index].cosine);
      sines.push_back(limits.stroke * cable.rest_length * brain.muscles[index].sine);
      speeds.push_back(limits.reel_speed * cable.rest_length);
    }
    add_numbers("gait_tempo", {brain.tempo});
    add_numbers("gait_ramp", {limits.ramp});
    add_numbers("gait_cosine", cosines);
    add_numbers("gait_sine", sines);
    add_numbers("gait_speed", speeds);
  }

  void add_tendon(int index, const Cable& cable, bool muscle) {
    const std::string spring = fmt::format(R"( stiffness="{}" damping="{}" springlength="0 {}")",
                                           cable.stiffness, cable.damping, cable.rest_length);
    tendons += fmt::format(
        "    <spatial name=\"cable_{}\"{}><site site=\"joint_{}\"/><site site=\"joint_{}\"/></spatial>\n",
        index, muscle ? "" : spring, cable.from, cable.to);
  }

  // The actuator is the whole cable: its force, k (rest + control - length) - c speed, may only pull.
  void add_actuator(int index, const Cable& cable, const MuscleSettings& limits) {
    const float stroke = limits.stroke * cable.rest_length;
    actuators += fmt::format(
        "    <general name=\"muscle_{0}\" tendon=\"cable_{0}\" gainprm=\"{1}\" biastype=\"affine\" "
        "biasprm=\"{2}\" "
        "forcerange=\"{3} 0\"{4}/>\n",
        index, cable.stiffness, text({cable.stiffness * cable.rest_length, -cable.stiffness, -cable.damping}),
        -limits.force, stroke > 0 ? fmt::format(R"( ctrlrange="{} {}")", -stroke, stroke) : "");
  }

  void add_numbers(std::string_view name, const std::vector<float>& numbers) {
    if (!numbers.empty())
      gait += fmt::format("    <numeric name=\"{}\" data=\"{}\"/>\n", name, fmt::join(numbers, " "));
  }

  std::string tendons;
  std::string actuators;
  std::string gait;
};

struct FloorXml {
  FloorXml(const Terrain<float>& terrain, float reach) {
    if (is_flat(terrain)) return;
    const FloorGrid grid(terrain, reach);
    const auto [lowest, highest] = std::ranges::minmax(grid.points, {}, &Point::z);
    std::string heights;  // MuJoCo lists the row of greatest Y first
    for (int row = grid.side - 1; row >= 0; --row) {
      for (int i = 0; i < grid.side; ++i)
        heights += fmt::format("{:.4g} ", grid.points[row * grid.side + i].z);
    }
    asset = fmt::format(
        "    <hfield name=\"floor\" nrow=\"{0}\" ncol=\"{0}\" size=\"{1} {1} {2} 1\" elevation=\"{3}\"/>\n",
        grid.side, reach, highest.z - lowest.z, heights);
    shape = fmt::format(R"(type="hfield" hfield="floor" pos="0 0 {}")", lowest.z);
  }

  std::string asset;
  std::string shape = R"(type="plane" size="0 0 1")";
};

}  // namespace

std::string to_mjcf(const Tensegrity& creature) {
  const Rules& rules = creature.rules();
  const std::unique_ptr<Trial> trial = shown_trial(creature);
  const Structure& structure = trial->structure();
  const Cabling cabling(structure, creature.brain(), rules.muscles);
  const FloorXml floor(trial->episode().terrain(0), floor_reach * rules.body.span);
  // Half our step: MuJoCo sees no contact before two bars overlap, so fast ones would pass through each
  // other.
  const double step = 0.5 / (ticks_per_second * steps_per_tick(structure, rules.physics));
  return fmt::format(model_pattern, fmt::arg("step", step), fmt::arg("gravity", -rules.physics.gravity),
                     fmt::arg("contact_time", 2 * step),  // the hardest contact that MuJoCo allows
                     fmt::arg("cable_radius", 0.004F * rules.body.span), fmt::arg("floor_asset", floor.asset),
                     fmt::arg("floor_shape", floor.shape),
                     fmt::arg("bodies", bodies(structure, trial->pose(), rules.physics)),
                     fmt::arg("tendons", cabling.tendons), fmt::arg("actuators", cabling.actuators),
                     fmt::arg("gait", cabling.gait));
}

}  // namespace fibra
