#include "world/tasks/built_in.hpp"
#include "world/tasks/course.hpp"
#include "world/tensegrity/starting.hpp"

namespace fibra {
namespace {

struct PushSettings {
  float mass = 4;
  float width = 2;
  float height = 0.8F;
  float gap = 0.3F;
  float friction = 0.4F;

  void describe(Keys& keys) {
    keys.number("push.mass", mass, {1e-6, 1e6}, "kg", "Of the box");
    keys.number("push.width", width, {0.01, 100}, "m", "Of the box; it is half as deep");
    keys.number("push.height", height, {0.01, 100}, "m", "Of the box");
    keys.number("push.gap", gap, {0, 100}, "m",
                "Between the creature and the box at the start; each trial differs by up to a third");
    keys.number("push.friction", friction, {0, 10}, "", "The box's friction, as a share of physics.friction");
  }
};

// How far a box ends up from where it stood. The box turns with the creature's starting heading, give or take
// 10°, so a creature needs no senses to find it. The screen has no boxes, so this has no lane form.
template <class Real>
class Push : public Episode<Real> {
 public:
  Push(const PushSettings& settings, const Setup& setup) : first_joint_(setup.creature.joints.size()) {
    const double aside = layout_draw<float>(setup, 0, -1, 1) / 36;
    const Direction own = direction_of(aside);
    const Point centre = centre_of_mass<float>(setup.creature.pose(), setup.creature.mass_shares());
    float front = 0;
    for (const Joint& joint : setup.creature.joints)
      front = greater(front, dot(joint.at - centre, {own.cosine, own.sine, 0}));

    const Direction heading = direction_of(starting_heading(setup.seeds[0]) + aside);
    const Point ahead{heading.cosine, heading.sine, 0};
    const Point left{-ahead.y, ahead.x, 0};
    const float half_depth = settings.width / 4;
    start_ = ahead * (front + settings.gap * layout_draw<float>(setup, 1, 2 / 3.0F, 4 / 3.0F) + half_depth);
    start_.z = settings.height / 2;
    const Point from = start_ - left * (settings.width / 2);
    box_.joints = {{from}, {start_ + left * (settings.width / 2)}, {from + ahead * half_depth}};
    box_.bodies = {
        {{{ShapeKind::Box, 0, 1, half_depth, settings.mass, 2, settings.height / 2}}, settings.friction}};
  }

  [[nodiscard]] Structure props() const override { return box_; }
  [[nodiscard]] int interval() const override { return ticks_per_second / 4; }

  void observe(const Moment<Real>& moment) override {
    moved_ = horizontal_length((moment.pose[first_joint_] + moment.pose[first_joint_ + 1]) * 0.5F - start_);
  }

  [[nodiscard]] Real score() const override { return moved_; }

 private:
  std::size_t first_joint_;  // of the box
  Structure box_;
  Point start_{};
  Real moved_{};
};

}  // namespace

TaskKind push_task() { return task_kind<PushSettings, Push, false>({.name = "push", .unit = "m"}); }

}  // namespace fibra
