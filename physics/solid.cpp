#include "physics/solid.hpp"

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include <algorithm>

namespace fibra {
namespace {

std::unique_ptr<btCollisionShape> collision_shape(const Shape& shape, std::span<const Point> pose) {
  const float span = length(pose[shape.to] - pose[shape.from]);
  switch (shape.kind) {
    case ShapeKind::Bar:
      return std::make_unique<btCapsuleShapeZ>(shape.radius, span);
    case ShapeKind::Cylinder:
      return std::make_unique<btCylinderShapeZ>(btVector3(shape.radius, shape.radius, span / 2));
    case ShapeKind::Box:
      return std::make_unique<btBoxShape>(btVector3(shape.radius, shape.half_height, span / 2));
    case ShapeKind::Sphere:
      break;
  }
  return std::make_unique<btSphereShape>(shape.radius);
}

}  // namespace

Solid::Solid(const RigidBody& body, std::span<const Point> pose)
    : mass(mass_frame(body, pose)),
      lone_bar(body.shapes.size() == 1 && body.shapes[0].kind == ShapeKind::Bar) {
  const btTransform placed = to_bullet(mass.frame);
  for (const Shape& shape : body.shapes) {
    shapes.push_back(collision_shape(shape, pose));
    for (const Foot& foot : fibra::feet(shape, pose))
      feet.push_back({mass.frame.local(foot.at), foot.radius, foot.mass});
  }
  feet_for_bumps = feet;
  for (const Shape& shape : body.shapes) {
    if (shape.kind != ShapeKind::Bar) continue;
    for (const float share : {1 / 3.0F, 2 / 3.0F}) {
      feet_for_bumps.push_back(
          {mass.frame.local(pose[shape.from] + (pose[shape.to] - pose[shape.from]) * share), shape.radius});
    }
  }
  if (shapes.size() > 1) {
    auto whole = std::make_unique<btCompoundShape>();
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      whole->addChildShape(placed.inverseTimes(to_bullet(shape_frame(body.shapes[i], pose))),
                           shapes[i].get());
    }
    shapes.push_back(std::move(whole));
  }
  for (const Foot& foot : feet) {
    half_length = std::max(half_length, magnitude(foot.at.z));
    girth = std::max(girth, horizontal_length(foot.at) + foot.radius);
  }
  rigid = std::make_unique<btRigidBody>(mass.mass, nullptr, shapes.back().get(), to_bullet(mass.inertia));
  rigid->setCenterOfMassTransform(placed);
  rigid->setFriction(body.friction);
  rigid->setRestitution(body.restitution);
  rigid->setFlags(0);  // The solver's own gyroscopic term loses energy; see move.
}

void Solid::move(float dt) const {
  const btMatrix3x3 axes = rigid->getWorldTransform().getBasis();
  btTransform next;
  rigid->predictIntegratedTransform(dt, next);
  rigid->proceedToTransform(next);
  if (lone_bar) return;
  // Any other body wobbles: what it keeps is its angular momentum, not its angular velocity. The wobble must
  // not add energy, as an explicit step of it would.
  const btVector3 momentum = axes * ((rigid->getAngularVelocity() * axes) * to_bullet(mass.inertia));
  const btVector3 wobbled = rigid->getInvInertiaTensorWorld() * momentum;
  const float before = rigid->getAngularVelocity().dot(momentum);
  const float after = wobbled.dot(momentum);
  rigid->setAngularVelocity(after > before ? wobbled * root(greater(before, 0.0F) / after) : wobbled);
}

}  // namespace fibra
