// All of Fibra, with one more task: fibra-rear evolve --set task.name=rear
#include "cli/program.hpp"
#include "world/tensegrity/task.hpp"

namespace {

struct RearSettings {
  float ceiling = 3;

  void describe(fibra::Keys& keys) {
    keys.number("task.ceiling", ceiling, {0, 100}, "m", "Height above this earns nothing more");
  }
};

// The greatest height that any joint reaches after the warm-up. Real is `float` in the judge and 16 lanes in
// the screen, so a branch on a Real is written with `greater`, `lesser` or `if_positive`.
template <class Real>
class Rear : public fibra::Episode<Real> {
 public:
  Rear(const RearSettings& settings, const fibra::Setup& setup)
      : ceiling_(settings.ceiling), warmup_(setup.schedule.warmup) {}

  [[nodiscard]] int interval() const override { return 6; }  // ticks of 1/60 s

  void observe(const fibra::Moment<Real>& moment) override {
    if (moment.tick < warmup_) return;
    for (const auto& joint : moment.pose) highest_ = fibra::greater(highest_, joint.z);
  }

  [[nodiscard]] Real score() const override { return fibra::lesser(highest_, ceiling_); }

 private:
  Real ceiling_;
  int warmup_;
  Real highest_{};
};

}  // namespace

int main(int argc, char** argv) {
  fibra::register_task(fibra::task_kind<RearSettings, Rear>({.name = "rear", .unit = "m"}));
  return fibra::run_program(argc, argv);
}
