#include "physics/collisions.hpp"

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>

#include <algorithm>

#include "physics/geometry.hpp"

namespace fibra {
namespace {

constexpr float skin_share = 0.6F;  // of the mean reach of a solid

// The default pools take megabytes, and a world is made for each trial. Past these, Bullet uses the heap.
btDefaultCollisionConstructionInfo small_pools() {
  btDefaultCollisionConstructionInfo pools;
  pools.m_defaultMaxPersistentManifoldPoolSize = 2;
  pools.m_defaultMaxCollisionAlgorithmPoolSize = 64;
  return pools;
}

btCollisionObjectWrapper wrapped(const Solid& solid) {
  return {nullptr, solid.rigid->getCollisionShape(), solid.rigid.get(), solid.rigid->getWorldTransform(), -1,
          -1};
}

Core core_of(const Solid& solid) {
  const btTransform& placed = solid.rigid->getWorldTransform();
  const btVector3 half = placed.getBasis().getColumn(2) * solid.half_length;
  return {from_bullet(placed.getOrigin() - half), from_bullet(placed.getOrigin() + half)};
}

void set_lane(Vec3<Lanes>& all, std::size_t lane, const Point& one) {
  all.x.lane[lane] = one.x;
  all.y.lane[lane] = one.y;
  all.z.lane[lane] = one.z;
}

btDbvtVolume bounds(const Solid& solid, float margin) {
  const Core core = core_of(solid);
  const std::array ends{to_bullet(core.from), to_bullet(core.to)};
  btDbvtVolume volume = btDbvtVolume::FromPoints(ends.data(), 2);
  volume.Expand(btVector3(1, 1, 1) * (solid.girth + margin));
  return volume;
}

}  // namespace

Collisions::Encounter::Encounter(btCollisionDispatcher& dispatcher, const Solid& a, const Solid& b)
    : owner(dispatcher), manifold(a.rigid.get(), b.rigid.get(), 0, 0, BT_LARGE_FLOAT) {
  const btCollisionObjectWrapper first = wrapped(a);
  const btCollisionObjectWrapper second = wrapped(b);
  algorithm = dispatcher.findAlgorithm(&first, &second, &manifold, BT_CONTACT_POINT_ALGORITHMS);
}

Collisions::Encounter::~Encounter() {
  algorithm->~btCollisionAlgorithm();
  owner.freeCollisionAlgorithm(algorithm);
}

Collisions::Collisions(const Solids& solids)
    : solids_(solids),
      configuration_(small_pools()),
      dispatcher_(&configuration_),
      cores_(solids.size()),
      stride_(solids.size()),
      travel_(solids.size()) {
  for (const Solid& solid : solids) {
    skin_ += skin_share * (solid.half_length + solid.girth) / static_cast<float>(solids.size());
    leaves_.push_back(tree_.insert(bounds(solid, 0), nullptr));
    leaves_.back()->dataAsInt = static_cast<int>(leaves_.size() - 1);
  }
  list_pairs();
}

void Collisions::find(float dt, float friction, std::vector<btPersistentManifold*>& manifolds) {
  if (solids_.empty()) return;
  measure_travel(dt);
  if (*std::ranges::max_element(travel_) > skin_) {
    travel_ = stride_;
    list_pairs();
  }
  std::ranges::transform(solids_, cores_.begin(), core_of);
  due_.clear();
  for (Pair& pair : pairs_) {
    if (travel_[pair.a] + travel_[pair.b] >= pair.due) due_.push_back(&pair);
  }
  for (std::size_t first = 0; first < due_.size(); first += brood_lanes) {
    const auto batch =
        std::span(due_).subspan(first, std::min<std::size_t>(brood_lanes, due_.size() - first));
    const Lanes distances = distances_of(batch);
    for (std::size_t i = 0; i < batch.size(); ++i) examine(*batch[i], distances.lane[i], friction, manifolds);
  }
}

// Between the cores of each pair. One alone is a chain of divisions and branches, so several go together.
Lanes Collisions::distances_of(std::span<Pair* const> pairs) const {
  std::array<Vec3<Lanes>, 4> ends{};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    set_lane(ends[0], i, cores_[pairs[i]->a].from);
    set_lane(ends[1], i, cores_[pairs[i]->a].to);
    set_lane(ends[2], i, cores_[pairs[i]->b].from);
    set_lane(ends[3], i, cores_[pairs[i]->b].to);
  }
  return length(closest_approach(ends[0], ends[1], ends[2], ends[3]).between);
}

// Only relative motion closes a gap, so the solids' mean velocity is left out.
void Collisions::measure_travel(float dt) {
  // A contact in this step can speed a solid up after it is measured.
  constexpr float caution = 1.25F;
  btVector3 shared(0, 0, 0);
  for (const Solid& solid : solids_) shared += solid.rigid->getLinearVelocity();
  shared /= static_cast<float>(solids_.size());
  for (std::size_t i = 0; i < solids_.size(); ++i) {
    const Solid& solid = solids_[i];
    const float turning = solid.rigid->getAngularVelocity().length() * (solid.half_length + solid.girth);
    stride_[i] = caution * dt * ((solid.rigid->getLinearVelocity() - shared).length() + turning);
    travel_[i] += stride_[i];
  }
}

void Collisions::list_pairs() {
  struct Lister : btDbvt::ICollide {
    explicit Lister(Collisions& self) : owner(self) {}
    void Process(const btDbvtNode* first, const btDbvtNode* second) override {
      // Bullet reports a compound's contacts with the compound first, so our manifold must have it first too.
      const auto order = [&](int i) { return std::pair(owner.solids_[i].shapes.size() == 1, i); };
      const auto [a, b] = std::ranges::minmax(first->dataAsInt, second->dataAsInt, {}, order);
      if (!owner.solids_[a].fixed() || !owner.solids_[b].fixed()) owner.pairs_.push_back({a, b, 0});
    }
    Collisions& owner;
  } lister(*this);

  for (std::size_t i = 0; i < solids_.size(); ++i) {
    btDbvtVolume volume = bounds(solids_[i], std::max(skin_, stride_[i]));
    tree_.update(leaves_[i], volume);
  }
  pairs_.clear();
  tree_.collideTTpersistentStack(tree_.m_root, tree_.m_root, lister);
}

void Collisions::examine(Pair& pair, float distance, float friction,
                         std::vector<btPersistentManifold*>& manifolds) {
  const Solid& a = solids_[pair.a];
  const Solid& b = solids_[pair.b];
  const float gap = distance - a.girth - b.girth;
  const float closing = stride_[pair.a] + stride_[pair.b];
  pair.due = travel_[pair.a] + travel_[pair.b] - closing + gap;
  if (gap > closing) return;

  // Points within one step's reach go to the solver, which lets them close but not cross: thin, fast bars
  // would otherwise pass through each other between two steps.
  Encounter& encounter = encounters_.try_emplace({pair.a, pair.b}, dispatcher_, a, b).first->second;
  btPersistentManifold& manifold = encounter.manifold;
  manifold.setContactBreakingThreshold(closing + 0.1F * std::min(a.girth, b.girth));
  // Two capsules have one exact point. Other shapes gather theirs over several steps.
  if (a.lone_bar && b.lone_bar) manifold.clearManifold();
  const btCollisionObjectWrapper wrapped_a = wrapped(a);
  const btCollisionObjectWrapper wrapped_b = wrapped(b);
  btManifoldResult result(&wrapped_a, &wrapped_b);
  encounter.algorithm->processCollision(&wrapped_a, &wrapped_b, btDispatcherInfo(), &result);
  manifold.refreshContactPoints(a.rigid->getWorldTransform(), b.rigid->getWorldTransform());
  const auto submit = [&](btPersistentManifold& points) {
    for (int i = 0; i < points.getNumContacts(); ++i) {
      points.getContactPoint(i).m_combinedFriction =
          friction * a.rigid->getFriction() * b.rigid->getFriction();
    }
    if (points.getNumContacts() > 0) manifolds.push_back(&points);
  };
  submit(manifold);
  // Bullet's algorithms for two boxes, two spheres and two compounds keep manifolds of their own.
  btManifoldArray own;
  encounter.algorithm->getAllContactManifolds(own);
  for (int i = 0; i < own.size(); ++i) {
    if (own[i] != &manifold) submit(*own[i]);
  }
}

}  // namespace fibra
