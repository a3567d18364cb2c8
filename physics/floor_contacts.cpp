#include "physics/floor_contacts.hpp"

#include "physics/geometry.hpp"
#include "physics/laws.hpp"

namespace fibra {
namespace {

// The change of velocity at a place on a body, for each unit of impulse there.
btMatrix3x3 yield_at(const btRigidBody& body, const btVector3& arm) {
  const btMatrix3x3 crossing(0, -arm.z(), arm.y(), arm.z(), 0, -arm.x(), -arm.y(), arm.x(), 0);
  return btMatrix3x3::getIdentity() * body.getInvMass() -
         crossing * body.getInvInertiaTensorWorld() * crossing;
}

// Bullet applies friction along one direction, by default that of the slip. A slanted bar does not move the
// way it is pushed, so its foot would then creep by an amount that depends on the time step. This is the
// direction of Coulomb's answer: the impulse that holds the foot if friction allows it, and else the slip.
btVector3 friction_direction(const btMatrix3x3& yield, const btVector3& velocity, const btVector3& normal,
                             float needed, float friction) {
  const auto sideways = [&](const btVector3& v) { return v - normal * v.dot(normal); };
  const btVector3 holding = yield.solve33(normal * needed - sideways(velocity));
  btVector3 direction = sideways(holding);
  if (direction.length() > friction * holding.dot(normal)) {
    const btVector3 answer = yield * normal;
    direction = sideways(velocity + answer * (needed / answer.dot(normal)));
  }
  return direction.length2() > 1e-30F ? direction.normalized()
                                      : to_bullet(perpendicular(from_bullet(normal)));
}

}  // namespace

FloorContacts::FloorContacts(const Terrain<float>& terrain)
    : terrain_(terrain), flat_(is_flat(terrain)), floor_(0, nullptr, nullptr) {}

void FloorContacts::find(const Solids& solids, float dt, float friction,
                         std::vector<btPersistentManifold*>& manifolds) {
  std::size_t used = 0;
  for (const Solid& solid : solids) {
    if (solid.fixed()) continue;
    const btRigidBody& body = *solid.rigid;
    const std::size_t first = used;
    for (const Foot& foot : flat_ ? solid.feet : solid.feet_for_bumps) {
      const btVector3 to_foot = solid.arm_to(foot.at);
      const btVector3 place = body.getCenterOfMassPosition() + to_foot;
      const Ground<float> ground = ground_under(place);
      const btVector3 normal = to_bullet(ground.normal);
      const float gap = (place.z() - ground.height) * normal.z() - foot.radius;
      const btVector3 arm = to_foot - normal * foot.radius;
      const btVector3 velocity = body.getVelocityInLocalPoint(arm);
      // The margin takes in a foot that another contact of its body is about to press down.
      if (gap + velocity.dot(normal) * dt > 0.05F * solid.girth) continue;

      const float needed = greater(needed_speed(gap, 1 / dt) - velocity.dot(normal), 0.0F);
      btManifoldPoint point(arm, place, normal, gap);
      point.m_positionWorldOnA = point.m_positionWorldOnB = body.getCenterOfMassPosition() + arm;
      point.m_combinedFriction = friction * body.getFriction();
      point.m_lateralFrictionDir1 =
          friction_direction(yield_at(body, arm), velocity, normal, needed, point.m_combinedFriction);
      point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;

      if (used == pool_.size()) pool_.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
      btPersistentManifold& manifold = pool_[used++];
      manifold.setBodies(&body, &floor_);
      manifold.setNumContacts(1);
      manifold.getContactPoint(0) = point;
      manifolds.push_back(&manifold);
    }
    // On several feet a body answers as none of them alone would, and Bullet's own direction serves better.
    for (std::size_t i = first; used - first > 1 && i < used; ++i)
      pool_[i].getContactPoint(0).m_contactPointFlags = 0;
  }
}

}  // namespace fibra
