#include "world/tensegrity/trial.hpp"

#include "world/tensegrity/muscles-inl.hpp"
#include "world/tensegrity/starting.hpp"

namespace fibra {

class JudgedMotion : public Motion<float> {
 public:
  JudgedMotion(const Structure& structure, const Start& start, const Brain& brain, const Rules& rules)
      : judge(structure, start, rules.physics),
        muscles_({&brain, 1}, structure, rules.muscles, judge.reels()) {}

  void steer(const Steering<float>& steering) override { muscles_.steer(steering); }

  void advance(int ticks) override {
    for (int tick = 0; tick < ticks; ++tick) {
      muscles_.move(judge.reels());
      judge.tick();
    }
  }

  std::span<const Point> pose() override { return judge.pose(); }

  Judge judge;

 private:
  HWY_NAMESPACE::Muscles<float> muscles_;
};

Trial::Trial(const Structure& creature, const Brain& brain, const Rules& rules, std::uint64_t seed)
    : structure_(creature) {
  const Setup setup{creature, rules.physics, rules.trial.schedule(), {&seed, 1}};
  std::unique_ptr<Episode<float>> episode = rules.task.in_judge(setup);
  Start start = starting_state(creature, rules, episode->terrain(0), seed);
  const Structure props = episode->props();
  structure_.append(props);
  for (const Joint& joint : props.joints) start.pose.push_back(joint.at);
  motion_ = std::make_unique<JudgedMotion>(structure_, start, brain, rules);
  loop_ = std::make_unique<TrialLoop<float>>(*motion_, std::move(episode), setup, brain.pilot,
                                             rules.senses.enabled);
}

Trial::~Trial() = default;

double Trial::score() const { return physics().diverged() ? 0 : loop_->episode().score(); }
const Judge& Trial::physics() const { return motion_->judge; }
Judge& Trial::physics() { return motion_->judge; }

}  // namespace fibra
