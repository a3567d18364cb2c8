#pragma once

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>

#include <map>

#include "physics/lanes.hpp"
#include "physics/solid.hpp"

namespace fibra {

// The axis of the capsule that holds a solid.
struct Core {
  Point from;
  Point to;
};

// Finds where solids touch each other, with Bullet's tree and narrow phase.
//
// Every bar of a tensegrity lies within its neighbours' bounding boxes, so boxes cull almost nothing. Instead
// each pair's gap is measured, and not looked at again until the two have moved far enough to close it.
class Collisions {
 public:
  explicit Collisions(const Solids& solids);

  // Adds a manifold for each pair that could touch within this step.
  void find(float dt, float friction, std::vector<btPersistentManifold*>& manifolds);

 private:
  // Bullet's state for a pair that has come close.
  struct Encounter {
    Encounter(btCollisionDispatcher& dispatcher, const Solid& a, const Solid& b);
    Encounter(const Encounter&) = delete;
    ~Encounter();

    btCollisionDispatcher& owner;
    btPersistentManifold manifold;
    btCollisionAlgorithm* algorithm;
  };

  struct Pair {
    int a;
    int b;
    float due;  // the sum of their travels at which they might touch
  };

  void measure_travel(float dt);
  void list_pairs();
  [[nodiscard]] Lanes distances_of(std::span<Pair* const> pairs) const;
  void examine(Pair& pair, float distance, float friction, std::vector<btPersistentManifold*>& manifolds);

  const Solids& solids_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_;
  btDbvt tree_;
  std::vector<btDbvtNode*> leaves_;
  float skin_ = 0;  // m that a solid may travel before the pairs are listed again
  std::vector<Core> cores_;
  std::vector<float> stride_;  // the farthest that any point of each solid moves in this step
  std::vector<float> travel_;  // the sum of its strides since the pairs were listed
  std::vector<Pair> pairs_;
  std::vector<Pair*> due_;  // those to examine in this step
  std::map<std::pair<int, int>, Encounter> encounters_;
};

}  // namespace fibra
