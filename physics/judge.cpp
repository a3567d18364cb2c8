#include "physics/judge.hpp"

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <algorithm>
#include <utility>

#include "physics/collisions.hpp"
#include "physics/floor_contacts.hpp"
#include "physics/laws.hpp"

namespace fibra {
namespace {

// Raise it with any change that alters a trial's result.
constexpr int physics_revision = 1;

Solids make_solids(const Structure& structure, const Start& start) {
  Solids solids;
  solids.reserve(structure.bodies.size());
  for (const RigidBody& body : structure.bodies) solids.emplace_back(body, start.pose);
  return solids;
}

// The spring's energy, whose force stops growing at the muscle's limit.
double spring_energy(double stretch, double stiffness, double max_tension) {
  const double springing = std::clamp(stretch, 0.0, max_tension / stiffness);
  return stiffness * springing * (stretch - springing / 2);
}

// Of antigravity on one foot: the integral of its force from the top of the buffer zone.
double buffer_energy(float height, float mass, const PhysicsSettings& physics) {
  const float immersed = immersion(height, physics);
  return antigravity(immersed, mass, physics) * (physics.buffer_depth * (1 - immersed) - height);
}

}  // namespace

std::string physics_build() {
  return fmt::format("physics {}, Bullet {} {}, {}", physics_revision, BT_BULLET_VERSION / 100.0,
                     sizeof(btScalar) == sizeof(float) ? "float" : "double", FIBRA_ARCHITECTURE);
}

// Bullet's bodies, narrow phase, solver and integrator, called stage by stage. Its ready-made world would
// also keep islands, sleep states and bounding boxes up to date, which for one creature is most of the cost.
class Judge::World {
 public:
  World(const Structure& parts, const Start& start, const PhysicsSettings& settings)
      : structure(parts),
        stiffness_factor(start.stiffness_factor),
        friction_factor(start.friction_factor),
        solids(make_solids(parts, start)),
        collisions(solids),
        floor(start.terrain),
        pose(start.pose),
        forces(pose.size()),
        tensions(parts.cables.size()) {
    for (std::size_t i = 0; i < pose.size(); ++i)
      anchors.push_back(solids[parts.joints[i].body].mass.frame.local(pose[i]));
    for (std::size_t i = 0; i < parts.cables.size(); ++i) {
      const Cable& cable = parts.cables[i];
      reels.push_back({cable.rest_length, cable.rest_length, unlimited_tension});
      lengths.push_back(length(pose[cable.to] - pose[cable.from]));
      tensions[i] = parts.tension(cable);
    }
    solver_settings.m_solverMode = SOLVER_SIMD | SOLVER_ENABLE_FRICTION_DIRECTION_CACHING;
    solver_settings.m_erp2 = overlap_recovery;
    solver_settings.m_leastSquaresResidualThreshold = 1e-7F;  // (m/s)²
    change(settings);
  }

  void change(const PhysicsSettings& settings) {
    physics = settings;
    steps = steps_per_tick(structure, physics);
    dt = tick_seconds / static_cast<float>(steps);
    solver_settings.m_timeStep = dt;
  }

  void step(int index) {
    pull_cables(index);
    accelerate();
    if (diverged) return;
    if (physics.floor == Floor::Darwin) apply_darwin_floor();
    solve_contacts();
    move();
  }

  void pull_cables(int index) {
    const float share = 1 / static_cast<float>(steps);
    const float progress = static_cast<float>(index) * share;
    std::ranges::fill(forces, Point{});
    float work = 0;
    for (std::size_t i = 0; i < reels.size(); ++i) {
      const Cable& cable = structure.cables[i];
      const Point along = pose[cable.to] - pose[cable.from];
      const float last_length = std::exchange(lengths[i], length(along));
      const Spring<float> spring = spring_of(cable, stiffness_factor, dt);
      const CablePull<float> pull = cable_pull(spring, reels[i], progress, along, lengths[i], last_length);
      forces[cable.from] += pull.on_from;
      forces[cable.to] -= pull.on_from;
      tensions[i] = pull.tension;
      const float undamped = cable_tension(pull.stretch, 0.0F, spring.stiffness, 0.0F, reels[i].max_tension);
      work += undamped * (reels[i].from - reels[i].to);
    }
    muscle_work += work * share;
  }

  void push(std::size_t joint, const Point& impulse) {
    btRigidBody& body = *solids[structure.joints[joint].body].rigid;
    body.applyImpulse(to_bullet(impulse), to_bullet(pose[joint]) - body.getCenterOfMassPosition());
  }

  void accelerate() {
    for (std::size_t joint = 0; joint < forces.size(); ++joint) push(joint, forces[joint] * dt);
    for (const Solid& solid : solids) {
      if (solid.fixed()) continue;
      btRigidBody& body = *solid.rigid;
      const btVector3 velocity = body.getLinearVelocity() - btVector3(0, 0, physics.gravity * dt);
      const float kept = momentum_kept(from_bullet(velocity), physics, dt);
      body.setLinearVelocity(velocity * kept);
      body.setAngularVelocity(body.getAngularVelocity() * kept);
      const float rim_speed_squared =
          body.getAngularVelocity().length2() * solid.half_length * solid.half_length;
      if (!(velocity.length2() + rim_speed_squared < speed_limit * speed_limit)) diverged = true;
    }
  }

  [[nodiscard]] float height_of(const Solid& solid, const btVector3& arm) const {
    const btVector3 place = solid.rigid->getCenterOfMassPosition() + arm;
    return place.z() - floor.ground_under(place).height;
  }

  void apply_darwin_floor() {
    struct Wet {
      btVector3 arm;
      float immersed;
      float mass;
      Point impulse;
    };
    std::vector<Wet> wet;
    for (const Solid& solid : solids) {
      btRigidBody& body = *solid.rigid;
      wet.clear();
      for (const Foot& foot : solid.feet) {
        const btVector3 arm = solid.arm_to(foot.at);
        const float immersed = immersion(height_of(solid, arm), physics);
        if (immersed > 0) wet.push_back({arm, immersed, foot.mass});
      }
      for (const Wet& foot : wet)
        body.applyImpulse({0, 0, antigravity(foot.immersed, foot.mass, physics) * dt}, foot.arm);
      for (Wet& foot : wet) {
        foot.impulse = buffer_impulse(foot.immersed, from_bullet(body.getVelocityInLocalPoint(foot.arm)),
                                      foot.mass, physics, dt);
      }
      for (const Wet& foot : wet) body.applyImpulse(to_bullet(foot.impulse), foot.arm);
    }
  }

  void solve_contacts() {
    const float friction = physics.friction * friction_factor;
    manifolds.clear();
    if (physics.floor == Floor::Solid) floor.find(solids, dt, friction, manifolds);
    collisions.find(dt, friction, manifolds);
    if (manifolds.empty()) return;
    // Given no list of bodies, the solver takes in just those that the manifolds name.
    solver.solveGroup(nullptr, 0, manifolds.data(), static_cast<int>(manifolds.size()), nullptr, 0,
                      solver_settings, nullptr, nullptr);
  }

  void move() {
    for (const Solid& solid : solids) {
      if (!solid.fixed()) solid.move(dt);
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
      pose[joint] = from_bullet(
          solids[structure.joints[joint].body].rigid->getWorldTransform()(to_bullet(anchors[joint])));
    }
  }

  Structure structure;
  PhysicsSettings physics;
  float stiffness_factor;
  float friction_factor;
  int steps = 1;
  float dt = 0;
  bool diverged = false;
  double muscle_work = 0;

  Solids solids;
  Collisions collisions;
  FloorContacts floor;
  btSequentialImpulseConstraintSolver solver;
  btContactSolverInfo solver_settings;
  std::vector<btPersistentManifold*> manifolds;

  std::vector<Point> anchors;  // each joint in its body's frame
  std::vector<Point> pose;
  std::vector<Point> forces;
  std::vector<Reel<float>> reels;
  std::vector<float> lengths;
  std::vector<float> tensions;
};

Judge::Judge(const Structure& structure, const Start& start, const PhysicsSettings& physics)
    : world_(std::make_unique<World>(structure, start, physics)) {}
Judge::~Judge() = default;

std::span<Reel<float>> Judge::reels() { return world_->reels; }
std::span<const Reel<float>> Judge::reels() const { return world_->reels; }
bool Judge::diverged() const { return world_->diverged; }
std::span<const Point> Judge::pose() const { return world_->pose; }
std::span<const float> Judge::tensions() const { return world_->tensions; }
void Judge::change(const PhysicsSettings& physics) { world_->change(physics); }
void Judge::push(int joint, Point impulse) { world_->push(joint, impulse); }

void Judge::tick() {
  for (int step = 0; step < world_->steps && !world_->diverged; ++step) world_->step(step);
}

Energy Judge::energy() const {
  const World& world = *world_;
  Energy energy{.muscle_work = world.muscle_work};
  for (const Solid& solid : world.solids) {
    const btRigidBody& body = *solid.rigid;
    const btVector3 spin = body.getAngularVelocity() * body.getWorldTransform().getBasis();
    energy.kinetic += (solid.mass.mass * body.getLinearVelocity().length2() +
                       (spin * spin).dot(to_bullet(solid.mass.inertia))) /
                      2;
    energy.potential += solid.mass.mass * world.physics.gravity * body.getCenterOfMassPosition().z();
    if (world.physics.floor != Floor::Darwin) continue;
    for (const Foot& foot : solid.feet) {
      energy.potential +=
          buffer_energy(world.height_of(solid, solid.arm_to(foot.at)), foot.mass, world.physics);
    }
  }
  for (std::size_t i = 0; i < world.reels.size(); ++i) {
    const Cable& cable = world.structure.cables[i];
    const float stretch = length(world.pose[cable.to] - world.pose[cable.from]) - world.reels[i].to;
    energy.elastic +=
        spring_energy(stretch, cable.stiffness * world.stiffness_factor, world.reels[i].max_tension);
  }
  return energy;
}

Point Judge::momentum() const {
  Point total{};
  for (const Solid& solid : world_->solids)
    total += from_bullet(solid.rigid->getLinearVelocity()) * solid.mass.mass;
  return total;
}

}  // namespace fibra
