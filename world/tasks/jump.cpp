#include "world/tasks/built_in.hpp"

namespace fibra {
namespace {

struct JumpSettings {
  void describe(Keys& /*keys*/) {}
};

// The greatest clearance under the whole body, at any time after the warm-up.
template <class Real>
class Jump : public Episode<Real> {
 public:
  Jump(const JumpSettings& /*settings*/, const Setup& setup)
      : warmup_(setup.schedule.warmup),
        touching_(setup.physics.floor == Floor::Darwin ? setup.physics.buffer_depth
                                                       : setup.creature.bodies[0].shapes[0].radius) {}

  [[nodiscard]] int interval() const override { return 3; }

  void observe(const Moment<Real>& moment) override {
    if (moment.tick < warmup_) return;
    Real lowest = moment.centre.z;
    for (const Vec3<Real>& joint : moment.pose) lowest = lesser(lowest, joint.z);
    highest_ = greater(highest_, lowest - touching_);
  }

  [[nodiscard]] Real score() const override { return highest_; }

 private:
  int warmup_;
  float touching_;  // the height of a joint that just touches the floor
  Real highest_{};
};

}  // namespace

TaskKind jump_task() { return task_kind<JumpSettings, Jump>({.name = "jump", .unit = "m"}); }

}  // namespace fibra
