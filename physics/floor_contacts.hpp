#pragma once

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include <deque>

#include "physics/solid.hpp"
#include "physics/terrain.hpp"

namespace fibra {

// Finds where feet touch the solid floor, as contacts for Bullet's solver. The floor is a height function,
// which Bullet has no shape for.
class FloorContacts {
 public:
  explicit FloorContacts(const Terrain<float>& terrain);

  [[nodiscard]] Ground<float> ground_under(const btVector3& place) const {
    return flat_ ? Ground<float>{0, {0, 0, 1}} : ground_at(terrain_, place.x(), place.y());
  }

  // Adds a manifold for each foot that could touch within this step. They last until the next call.
  void find(const Solids& solids, float dt, float friction, std::vector<btPersistentManifold*>& manifolds);

 private:
  Terrain<float> terrain_;
  bool flat_;
  btRigidBody floor_;
  std::deque<btPersistentManifold> pool_;
};

}  // namespace fibra
