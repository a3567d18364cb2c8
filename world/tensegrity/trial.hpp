#pragma once

#include <memory>
#include <span>

#include "physics/judge.hpp"
#include "world/tensegrity/rules.hpp"
#include "world/tensegrity/trial_loop.hpp"

namespace fibra {

class JudgedMotion;

// One trial in Bullet. The judge, the audit, traces and the viewer all step this same object, so what is
// shown is what was scored. It keeps no reference to its arguments.
class Trial {
 public:
  Trial(const Structure& creature, const Brain& brain, const Rules& rules, std::uint64_t seed);
  ~Trial();

  // One tick of 1/60 s. It goes on past the trial's end if asked, with the score as it was there.
  void step() { loop_->step(); }

  [[nodiscard]] int tick() const { return loop_->tick(); }
  [[nodiscard]] double seconds() const { return static_cast<double>(tick()) / ticks_per_second; }
  [[nodiscard]] bool done() const { return loop_->done() || physics().diverged(); }
  [[nodiscard]] double score() const;  // so far; 0 once the motion has diverged

  [[nodiscard]] const Structure& structure() const { return structure_; }  // the creature, then the props
  [[nodiscard]] std::span<const Point> pose() const { return physics().pose(); }
  [[nodiscard]] Point centre() const { return loop_->moment().centre; }
  [[nodiscard]] const Episode<float>& episode() const { return loop_->episode(); }
  [[nodiscard]] Episode<float>& episode() { return loop_->episode(); }
  [[nodiscard]] const std::optional<Helm<float>>& helm() const { return loop_->helm(); }
  [[nodiscard]] const Judge& physics() const;
  [[nodiscard]] Judge& physics();

 private:
  Structure structure_;
  std::unique_ptr<JudgedMotion> motion_;
  std::unique_ptr<TrialLoop<float>> loop_;
};

}  // namespace fibra
