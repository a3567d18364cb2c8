#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "embryology/explanation.hpp"
#include "physics/structure.hpp"

namespace fibra {

inline constexpr int max_bars_limit = 1000;

enum class Egg { Evolved, Prism, SixBar, ThreeBar, Stored };

struct BodySettings {
  float span = 1;
  int max_bars = 36;
  float radius = 0.02F;
  float density = 1;
  float stiffness = 400;
  float cable_damping = 4;
  Egg egg = Egg::Evolved;
  bool frozen = false;
  Structure stored_egg;  // under the keys egg.*, when the egg is Stored

  void describe(Keys& keys);
  [[nodiscard]] bool fixed_shape() const { return frozen || egg == Egg::Stored; }
};

enum class BrickKind { Prism, SixBar, Other };  // Other: the three-bar or a stored egg, which have no faces

struct Brick {
  BrickKind kind = BrickKind::SixBar;
  int parent = -1;
  int face = 0;  // of the parent
  int word = from_egg;
  int first_bar = 0;
  // The cable in each of its slots, or -1 where a join took it away: its own cables, then the 12 of its join.
  std::vector<int> cables;
};

// A brick that a replicate word made from another.
struct Replica {
  int word = 0;
  int original = 0;
  int copy = 0;
};

// The first stage of growth: parts, geometry and tension, settled.
struct Body {
  Structure structure;
  std::vector<Brick> bricks;
  std::vector<Replica> replicas;  // in the order of their words
  std::vector<int> bar_words;     // the word that made each bar, or from_egg
  std::vector<int> cable_words;   // the same for each cable
  std::string failure;            // why it scores worst; empty for a sound body
};

}  // namespace fibra
