#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <memory>
#include <vector>

#include "physics/bullet_math.hpp"

namespace fibra {

// One rigid body in Bullet, with what the judge needs to know of its outline. Places are in its own frame.
struct Solid {
  Solid(const RigidBody& body, std::span<const Point> pose);

  [[nodiscard]] bool fixed() const { return rigid->getInvMass() == 0; }
  [[nodiscard]] btVector3 arm_to(const Point& local) const {
    return rigid->getWorldTransform().getBasis() * to_bullet(local);
  }

  // Free flight for one step.
  void move(float dt) const;

  MassFrame mass;                                         // as it started
  std::vector<std::unique_ptr<btCollisionShape>> shapes;  // the last is the whole
  std::unique_ptr<btRigidBody> rigid;
  std::vector<Foot> feet;
  std::vector<Foot> feet_for_bumps;  // those, and more along each bar, which a bump could touch first
  bool lone_bar = false;

  // A capsule about the Z axis that holds it all.
  float half_length = 0;
  float girth = 0;
};

using Solids = std::vector<Solid>;

}  // namespace fibra
