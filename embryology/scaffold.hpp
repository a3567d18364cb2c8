#pragma once

#include <optional>
#include <set>
#include <string>

#include "embryology/brick_shape.hpp"

namespace fibra {

inline constexpr int max_notches = 3;
inline constexpr double bar_notch = 1.03;
inline constexpr double brick_notch = 1.05;

// A body while it grows: a tree of bricks at span 1. Room is tested with no notches, so that lengthening a
// bar never costs a limb.
class Scaffold {
 public:
  struct Node {
    BrickKind kind = BrickKind::SixBar;
    int parent = -1;
    int face = 0;
    int word = from_egg;
    int first_joint = 0;
    std::array<int, 7> notches{};  // of each bar, then of the whole brick
    std::vector<Tie> slots;        // by joints of the whole body
    std::vector<int> children;
  };

  Scaffold(BrickKind egg, int max_bars);

  [[nodiscard]] const std::vector<Node>& bricks() const { return bricks_; }
  [[nodiscard]] int& notches(int brick, int part) { return bricks_[brick].notches.at(part); }

  // Which face a pick means on this brick: any but the one that holds it.
  [[nodiscard]] int free_face(int brick, int pick) const;

  // The new brick is the last one. Returns why there is none, if there is none.
  [[nodiscard]] std::optional<std::string> bud(int parent, int face, BrickKind kind, int word);

  // Ties a joint of the brick to a near one of another brick, if there is one.
  [[nodiscard]] std::optional<Tie> brace(int brick, int joint, int neighbour, int word);

  // With the notches applied, and each cable cut short by `tension` of its length. It is not settled yet.
  [[nodiscard]] Body build(const BodySettings& settings, float tension) const;

 private:
  [[nodiscard]] bool has_room(int parent, std::span<const Point> joints) const;
  [[nodiscard]] std::vector<Point> notched_joints() const;
  void add(Node brick, std::span<const Point> joints);

  int max_bars_;
  std::vector<Node> bricks_;
  std::vector<Point> joints_;
  std::set<Tie> ties_;                         // the cables that are left, lower joint first
  std::vector<std::pair<Tie, int>> braces_;    // with their words
  std::set<std::array<int, 3>> crowded_buds_;  // parent, face and kind; room never comes back
};

}  // namespace fibra
