#pragma once

#include <deque>
#include <memory>

#include "physics/judge.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {

struct PaddockSettings {
  float spacing = 3.5F;
  float lamp_distance = 9;
  float lamp_speed = 0.8F;
  float trail_width = 1;
  float trail_life = 25;
  PhysicsSettings physics;

  void describe(Keys& keys);
};

// Several creatures in one Bullet world, where they collide. Each lays a trail. A vehicle's eyes see the
// lamp, and every other controller feels the trails of the others. Nothing here is scored.
class Paddock {
 public:
  struct Member {
    std::size_t first_joint;  // in the paddock's pose
    std::size_t first_cable;
    Point centre;
    std::deque<Point> trail;  // oldest first, one for each thought
    std::optional<Helm<float>> helm;
  };

  // They start in a row, with the first at the origin and its trail already laid back past the others.
  Paddock(std::span<const Tensegrity> creatures, const PaddockSettings& settings, std::uint64_t seed);
  ~Paddock();

  void step();  // one tick

  // The lamp circles until it is put somewhere.
  void move_lamp(Point to);

  [[nodiscard]] int tick() const { return tick_; }
  [[nodiscard]] std::span<const Member> members() const { return members_; }
  [[nodiscard]] const Judge& physics() const { return *judge_; }
  [[nodiscard]] Scenery scenery() const;

 private:
  class Outlook;
  struct Drive;

  void circle_lamp();
  void think(std::size_t index);

  PaddockSettings settings_;
  std::unique_ptr<Judge> judge_;
  std::vector<Member> members_;
  std::vector<Drive> drives_;
  Point lamp_{};
  bool lamp_held_ = false;
  int tick_ = 0;
};

}  // namespace fibra
