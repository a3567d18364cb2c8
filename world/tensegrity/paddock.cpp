#include "world/tensegrity/paddock.hpp"

#include <numbers>

#include "physics/geometry.hpp"
#include "world/tensegrity/muscles-inl.hpp"
#include "world/tensegrity/signals.hpp"
#include "world/tensegrity/starting.hpp"

namespace fibra {
namespace {

constexpr float lamp_radius = 1;

}  // namespace

struct Paddock::Drive {
  HWY_NAMESPACE::Muscles<float> muscles;
  std::vector<float> mass_shares;
};

// The world as one member's sensors find it.
class Paddock::Outlook : public Surroundings<float> {
 public:
  Outlook(const Paddock& paddock, const Member& member) : paddock_(paddock), member_(member) {}

  [[nodiscard]] float signal(const Point& place) const override {
    const Controller controller = member_.helm->pilot().controller;
    if (controller == Controller::Vehicle) return lamp_light(place, paddock_.lamp_, lamp_radius);
    const Point below{place.x, place.y, 0};
    float nearest = 1e6F;
    for (const Member& other : paddock_.members_) {
      for (std::size_t i = 1; &other != &member_ && i < other.trail.size(); ++i) {
        nearest = lesser(nearest, segment_distance(other.trail[i - 1], other.trail[i], below, below));
      }
    }
    // To a surface walker a trail is a shape, with an edge.
    const float width = paddock_.settings_.trail_width;
    return controller == Controller::Walker ? if_positive(width - nearest, 1, 0)
                                            : trail_scent(nearest, width);
  }

 private:
  const Paddock& paddock_;
  const Member& member_;
};

void PaddockSettings::describe(Keys& keys) {
  keys.number("paddock.spacing", spacing, {0.1, 1000}, "m", "Between the creatures at the start");
  keys.number("paddock.lamp_distance", lamp_distance, {0.1, 1000}, "m",
              "The radius of the lamp's circle, which starts just ahead of the first creature");
  keys.number("paddock.lamp_speed", lamp_speed, {0, 100}, "m/s", "Of the lamp along its circle");
  keys.number("paddock.trail_width", trail_width, {0.01, 100}, "m",
              "This far to either side of a trail, its scent is down to half");
  keys.number("paddock.trail_life", trail_life, {0, 120}, "s", "How long a trail lasts");
  physics.describe(keys);
}

Paddock::Paddock(std::span<const Tensegrity> creatures, const PaddockSettings& settings, std::uint64_t seed)
    : settings_(settings) {
  Structure all;
  Start start;
  for (const Tensegrity& creature : creatures) {
    Rules rules = creature.rules();
    rules.physics = settings.physics;
    const Structure& body = creature.body().structure;
    const std::uint64_t own_seed = seed + members_.size();
    const Point place{-settings.spacing * static_cast<float>(members_.size()), 0, 0};
    Member& member = members_.emplace_back(Member{all.joints.size(), all.cables.size(), place});
    if (creature.brain().pilot)
      member.helm.emplace(*creature.brain().pilot, body, rules.senses.enabled, std::span(&own_seed, 1));
    for (const Point& joint : starting_state(body, rules, {}, own_seed).pose)
      start.pose.push_back(joint + place);
    all.append(body);
  }
  // A follower may set out either way along it.
  members_.at(0).trail.push_back(members_.back().centre - Point{4 * settings.spacing, 0, 0});
  judge_ = std::make_unique<Judge>(all, start, settings.physics);
  for (std::size_t i = 0; i < creatures.size(); ++i) {
    const Structure& body = creatures[i].body().structure;
    drives_.push_back({{{&creatures[i].brain(), 1},
                        body,
                        creatures[i].rules().muscles,
                        judge_->reels().subspan(members_[i].first_cable)},
                       body.mass_shares()});
  }
  circle_lamp();
}

Paddock::~Paddock() = default;

void Paddock::circle_lamp() {
  const float radius = settings_.lamp_distance;
  const float travelled = radius / 2 + settings_.lamp_speed * static_cast<float>(tick_) * tick_seconds;
  const Direction around = direction_of(travelled / radius / (2 * std::numbers::pi));
  lamp_ = {radius * around.sine, radius * (1 - around.cosine), lamp_radius / 2};
}

void Paddock::think(std::size_t index) {
  Member& member = members_[index];
  const std::span<const Point> pose = judge_->pose().subspan(member.first_joint);
  member.centre = centre_of_mass<float>(pose, drives_[index].mass_shares);
  member.trail.push_back({member.centre.x, member.centre.y, 0});
  if (static_cast<float>(member.trail.size()) * ticks_per_thought * tick_seconds > settings_.trail_life)
    member.trail.pop_front();
  if (member.helm)
    drives_[index].muscles.steer(member.helm->think(Outlook(*this, member), pose, member.centre, tick_));
}

void Paddock::step() {
  if (!lamp_held_) circle_lamp();
  for (std::size_t i = 0; i < members_.size(); ++i) {
    if (tick_ % ticks_per_thought == 0) think(i);
    drives_[i].muscles.move(judge_->reels().subspan(members_[i].first_cable));
  }
  judge_->tick();
  ++tick_;
}

void Paddock::move_lamp(Point to) {
  lamp_ = {to.x, to.y, lamp_.z};
  lamp_held_ = true;
}

Scenery Paddock::scenery() const {
  Scenery scenery{.lamps = {{lamp_, lamp_radius}}};
  for (const Member& member : members_) {
    // A gait's wobble would turn a ribbon through every point into a fan.
    std::vector<Point> points;
    for (const Point& point : member.trail) {
      if (points.empty() || length(point - points.back()) > 0.6F * settings_.trail_width)
        points.push_back(point);
    }
    scenery.trails.push_back({points, settings_.trail_width});
  }
  return scenery;
}

}  // namespace fibra
