#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "physics/lanes.hpp"
#include "physics/settings.hpp"
#include "physics/terrain.hpp"
#include "world/species.hpp"
#include "world/tensegrity/helm.hpp"

namespace fibra {

// When a trial is scored, in ticks from its start.
struct Schedule {
  int warmup = 0;
  int end = 0;

  [[nodiscard]] float scored_seconds() const { return static_cast<float>(end - warmup) / ticks_per_second; }
};

// What a task knows when it lays out a trial.
struct Setup {
  const Structure& creature;  // lying as it will start, with its centre of mass above the origin
  const PhysicsSettings& physics;
  Schedule schedule;
  std::span<const std::uint64_t> seeds;  // one for each lane; they alone decide the layout
};

template <class Real>
struct Moment {
  int tick;
  std::span<const Vec3<Real>> pose;  // the creature's joints, then those of the props
  Vec3<Real> centre;                 // of the creature's mass
};

template <class Real>
[[nodiscard]] Point first_lane(const Vec3<Real>& place) {
  return {lane_of(place.x, 0), lane_of(place.y, 0), lane_of(place.z, 0)};
}

// What a picture should show of a layout, besides its terrain and props.
struct Scenery {
  struct Lamp {
    Point at;
    float goal_radius;
  };
  struct Path {
    std::vector<Point> points;
    float half_width;
  };
  std::vector<Lamp> lamps;
  std::vector<Path> trails;
  std::vector<std::vector<Point>> shapes;  // convex outlines on the floor
};

// A task's layout and score in one trial. Real is `float` in the judge, and `Lanes` in the screen.
template <class Real>
class Episode : public Surroundings<Real> {
 public:
  // Called at tick 0, at the warm-up's end, at the last tick, and every interval() ticks if that is not 0.
  virtual void observe(const Moment<Real>& moment) = 0;
  [[nodiscard]] virtual int interval() const { return 0; }

  [[nodiscard]] virtual Real score() const = 0;                               // so far
  [[nodiscard]] virtual std::vector<Measure> measures() const { return {}; }  // of the first lane

  [[nodiscard]] virtual Terrain<float> terrain(int /*lane*/) const { return {}; }
  [[nodiscard]] virtual Structure props() const { return {}; }  // only the judge takes any

  // For the viewer, of the first lane.
  [[nodiscard]] virtual Scenery scenery() const { return {}; }
  virtual void move_lamp(Point /*to*/) {}
};

template <class Real>
using EpisodeMaker = std::function<std::unique_ptr<Episode<Real>>(const Setup&)>;

struct Task {
  std::string name;
  std::string unit;
  bool is_speed = false;  // the score is a speed over the ground, so the audit can ask for it to last
  std::vector<Controller> controllers;  // those that suit its signal; none if it has no signal

  // task_kind fills these in, once the settings are read.
  EpisodeMaker<float> in_judge;
  EpisodeMaker<Lanes> in_screen;  // empty if it has no lane form
};

struct TaskKind {
  std::string name;
  std::function<void(Keys&)> describe;
  std::function<Task(const Settings&)> make;
};

// The kind of a task whose settings are a `TaskSettings` and whose episodes are `Of<Real>(settings, setup)`.
template <class TaskSettings, template <class> class Of, bool HasLaneForm = true>
[[nodiscard]] TaskKind task_kind(const Task& outline) {
  const auto make = [=](const Settings& given) {
    const auto settings = read_settings<TaskSettings>(given);
    Task task = outline;
    task.in_judge = [=](const Setup& setup) { return std::make_unique<Of<float>>(settings, setup); };
    if constexpr (HasLaneForm) {
      task.in_screen = [=](const Setup& setup) { return std::make_unique<Of<Lanes>>(settings, setup); };
    }
    return task;
  };
  return {outline.name, [](Keys& keys) { TaskSettings().describe(keys); }, make};
}

// Call it before any experiment is read.
void register_task(TaskKind kind);

// Reads `task.name`, then that task's own keys.
const TaskKind& describe_task(Keys& keys);

}  // namespace fibra
