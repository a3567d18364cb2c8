#include "lab/audit/watched_trial.hpp"

#include <algorithm>
#include <map>

#include "physics/geometry.hpp"

namespace fibra {
namespace {

constexpr int chord_ticks = 2 * ticks_per_second;

// Looks at the poses alone, so that it does not share a fault with the engine's own contacts.
class OverlapWatch {
 public:
  OverlapWatch(const Structure& structure, const Terrain<float>& terrain, bool solid_floor)
      : terrain_(terrain), solid_floor_(solid_floor) {
    for (const RigidBody& body : structure.bodies) {
      for (const Shape& shape : body.shapes) {
        if (body.mass() > 0) shapes_.push_back({shape, &body});
      }
    }
  }

  void look(std::span<const Point> pose, Watched& watched) {
    std::map<std::pair<std::size_t, std::size_t>, Point> near;
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
      const Shape& a = shapes_[i].shape;
      if (solid_floor_)
        watched.floor_overlap = std::max<double>(watched.floor_overlap, depth_in_floor(a, pose) / a.radius);
      for (std::size_t j = 0; j < i && a.is_rod(); ++j) {
        const Shape& b = shapes_[j].shape;
        if (!b.is_rod() || shapes_[i].body == shapes_[j].body) continue;
        const Approach approach = closest_approach(pose[a.from], pose[a.to], pose[b.from], pose[b.to]);
        const float diameters = length(approach.between) / (a.radius + b.radius);
        // Near the ends, bars may pass round each other, and a cylinder is shorter than its capsule.
        if (diameters > 4 ||
            std::max(magnitude(approach.on_first - 0.5F), magnitude(approach.on_second - 0.5F)) > 0.4F)
          continue;
        watched.bar_overlap = std::max<double>(watched.bar_overlap, 1 - diameters);
        near[{i, j}] = unit(approach.between);
        if (const auto last = near_.find({i, j});
            last != near_.end() && dot(last->second, near[{i, j}]) < -0.9F)
          ++watched.crossings;
      }
    }
    near_ = std::move(near);
  }

 private:
  struct Placed {
    Shape shape;
    const RigidBody* body;
  };

  [[nodiscard]] float depth_in_floor(const Shape& shape, std::span<const Point> pose) const {
    float deepest = 0;
    for (const int end : {shape.from, shape.to}) {
      const Ground<float> ground = ground_at(terrain_, pose[end].x, pose[end].y);
      const float rounding =
          shape.kind == ShapeKind::Bar || shape.kind == ShapeKind::Sphere ? shape.radius : 0;
      deepest = greater(deepest, rounding - (pose[end].z - ground.height) * ground.normal.z);
    }
    return deepest;
  }

  Terrain<float> terrain_;
  bool solid_floor_;
  std::vector<Placed> shapes_;
  std::map<std::pair<std::size_t, std::size_t>, Point> near_;  // from one bar to the other, at the last look
};

}  // namespace

void EnergyBooks::enter(const Energy& energy) {
  const double balance = energy.stored() - energy.muscle_work;
  lowest_balance_ = std::min(balance, lowest_balance_.value_or(balance));
  largest_rise_ = std::max(largest_rise_, balance - *lowest_balance_);
  most_stored_ = std::max(most_stored_, energy.kinetic + energy.elastic + std::abs(energy.potential));
}

Watched watch_trial(const Structure& creature, const Brain& brain, const Rules& rules, std::uint64_t seed,
                    bool closely, const StopFlag& stop) {
  Trial trial(creature, brain, rules, seed);
  const Schedule schedule = rules.trial.schedule();
  OverlapWatch overlaps(trial.structure(), trial.episode().terrain(0), rules.physics.floor == Floor::Solid);
  EnergyBooks books;
  Watched watched;
  Point start{};
  Point last{};
  for (;; trial.step()) {
    stop.check();
    if (closely) {
      books.enter(trial.physics().energy());
      overlaps.look(trial.pose(), watched);
    }
    const int scored_ticks = trial.tick() - schedule.warmup;
    if (scored_ticks == 0) start = last = trial.centre();
    if (scored_ticks > 0 && (scored_ticks % chord_ticks == 0 || trial.done())) {
      const Point here = trial.centre();
      watched.travel += horizontal_length(here - last);
      last = here;
    }
    if (trial.done()) break;
  }
  if (trial.physics().diverged()) return {.diverged = true};
  watched.score = trial.score();
  watched.path_speed = watched.travel / schedule.scored_seconds();
  watched.net_speed = horizontal_length(last - start) / schedule.scored_seconds();
  watched.energy_gain = books.largest_gain();
  return watched;
}

}  // namespace fibra
