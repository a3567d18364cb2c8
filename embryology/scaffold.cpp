#include "embryology/scaffold.hpp"

#include <algorithm>

#include "physics/geometry.hpp"
#include "physics/portable_math.hpp"

namespace fibra {
namespace {

// In spans, between the axes of two bars.
constexpr float clearance_from_parent = 0.05F;
constexpr float clearance_from_others = 0.14F;
constexpr float longest_brace = 0.8F;

// Of its length. Cut as short as the other cables, a brace often twists a prism until its bars touch.
constexpr float brace_cut = 0.05F;

Tie ordered(int a, int b) { return {std::min(a, b), std::max(a, b)}; }

std::span<const Point> joints_of(const Scaffold::Node& brick, std::span<const Point> all) {
  return all.subspan(brick.first_joint, shape_of(brick.kind).joints.size());
}

}  // namespace

Scaffold::Scaffold(BrickKind egg, int max_bars) : max_bars_(max_bars) {
  add({.kind = egg}, shape_of(egg).joints);
}

void Scaffold::add(Node brick, std::span<const Point> joints) {
  const int first = brick.first_joint = static_cast<int>(joints_.size());
  const BrickShape& own = shape_of(brick.kind);
  for (const Tie& tie : own.cables) brick.slots.push_back(ordered(first + tie[0], first + tie[1]));
  joints_.insert(joints_.end(), joints.begin(), joints.end());
  ties_.insert(brick.slots.begin(), brick.slots.end());
  if (brick.parent >= 0) {
    Node& parent = bricks_[brick.parent];
    const Face& seat = shape_of(parent.kind).faces[brick.face];
    for (const Tie& tie : join_cables(joints, own.faces[0], joints_of(parent, joints_), seat)) {
      brick.slots.push_back(ordered(first + tie[0], parent.first_joint + tie[1]));
      ties_.insert(brick.slots.back());
    }
    for (int corner = 0; corner < 3; ++corner) {
      const int next = (corner + 1) % 3;
      ties_.erase(ordered(first + own.faces[0].at(corner), first + own.faces[0].at(next)));
      ties_.erase(ordered(parent.first_joint + seat.at(corner), parent.first_joint + seat.at(next)));
    }
    parent.children.push_back(static_cast<int>(bricks_.size()));
  }
  bricks_.push_back(std::move(brick));
}

int Scaffold::free_face(int brick, int pick) const {
  const int faces = static_cast<int>(shape_of(bricks_[brick].kind).faces.size());
  if (faces == 0) return 0;
  // Face 0 holds a brick to its parent, so that pick takes the face opposite.
  return brick > 0 && pick % faces == 0 ? faces - 1 : pick % faces;
}

bool Scaffold::has_room(int parent, std::span<const Point> joints) const {
  for (int index = 0; index < bricks_.size(); ++index) {
    const std::span<const Point> other = joints_of(bricks_[index], joints_);
    if (length(other[0] - joints[0]) > 2.5F) continue;  // too far for any two bars to be near
    const float clearance = index == parent ? clearance_from_parent : clearance_from_others;
    for (std::size_t a = 0; a < other.size(); a += 2) {
      for (std::size_t b = 0; b < joints.size(); b += 2) {
        if (segment_distance(other[a], other[a + 1], joints[b], joints[b + 1]) < clearance) return false;
      }
    }
  }
  return true;
}

std::optional<std::string> Scaffold::bud(int parent, int face, BrickKind kind, int word) {
  const Node& seat = bricks_[parent];
  if (seat.kind == BrickKind::Other) return "this egg has no faces";
  if (joints_.size() / 2 + shape_of(kind).bars() > max_bars_)
    return fmt::format("the body may have only {} bars", max_bars_);
  if (std::ranges::any_of(seat.children, [&](int child) { return bricks_[child].face == face; })) {
    return fmt::format("face {} of brick {} is taken", face, parent);
  }
  const std::array place{parent, face, static_cast<int>(kind)};
  if (!crowded_buds_.contains(place)) {
    const std::vector<Point> joints =
        place_on_face(kind, 1, joints_of(seat, joints_), shape_of(seat.kind).faces[face]);
    if (has_room(parent, joints)) {
      add({kind, parent, face, word}, joints);
      return std::nullopt;
    }
    crowded_buds_.insert(place);
  }
  return fmt::format("there is no room on face {} of brick {}", face, parent);
}

std::optional<Tie> Scaffold::brace(int brick, int joint, int neighbour, int word) {
  const int first = bricks_[brick].first_joint;
  const int count = static_cast<int>(shape_of(bricks_[brick].kind).joints.size());
  const int from = first + joint % count;
  std::vector<std::pair<long, int>> near;
  for (int other = 0; other < joints_.size(); ++other) {
    const float distance = length(joints_[other] - joints_[from]);
    if (distance > longest_brace || (other >= first && other < first + count) ||
        ties_.contains(ordered(from, other)))
      continue;
    near.emplace_back(std::lround(distance * 1000), other);
  }
  if (near.empty()) return std::nullopt;
  std::ranges::sort(near);
  const Tie tie{from, near[neighbour % near.size()].second};
  ties_.insert(ordered(tie[0], tie[1]));
  braces_.emplace_back(tie, word);
  return tie;
}

std::vector<Point> Scaffold::notched_joints() const {
  std::vector<Point> joints;
  for (const Node& brick : bricks_) {
    const auto scale = static_cast<float>(whole_power(brick_notch, brick.notches.back()));
    const Node* parent = brick.parent < 0 ? nullptr : &bricks_[brick.parent];
    const std::vector<Point> placed = parent == nullptr
                                          ? scaled_joints(brick.kind, scale)
                                          : place_on_face(brick.kind, scale, joints_of(*parent, joints),
                                                          shape_of(parent->kind).faces[brick.face]);
    joints.insert(joints.end(), placed.begin(), placed.end());
  }
  for (const Node& brick : bricks_) {
    for (int bar = 0; bar < shape_of(brick.kind).bars(); ++bar) {
      Point* ends = &joints[brick.first_joint + 2 * bar];
      const Point growth =
          (ends[1] - ends[0]) * static_cast<float>((whole_power(bar_notch, brick.notches.at(bar)) - 1) / 2);
      ends[0] -= growth;
      ends[1] += growth;
    }
  }
  return joints;
}

Body Scaffold::build(const BodySettings& settings, float tension) const {
  Body body;
  Structure& structure = body.structure;
  const std::vector<Point> joints = notched_joints();
  for (std::size_t i = 0; i < joints.size(); i += 2) {
    const float span = length(joints[i + 1] - joints[i]) * settings.span;
    structure.add_bar(joints[i] * settings.span, joints[i + 1] * settings.span,
                      settings.radius * settings.span, settings.density * span * span * span);
  }
  // With mass as span³ and one stiffness, this keeps the damping ratio the same at every size.
  const float damping = settings.cable_damping * settings.span * root(settings.span);
  const auto add_cable = [&](const Tie& tie, int word, float cut) {
    Cable cable{tie[0], tie[1], 0, settings.stiffness, damping};
    cable.rest_length = (1 - cut) * structure.length(cable);
    structure.cables.push_back(cable);
    body.cable_words.push_back(word);
    return static_cast<int>(structure.cables.size() - 1);
  };
  for (const Node& node : bricks_) {
    Brick& brick =
        body.bricks.emplace_back(Brick{node.kind, node.parent, node.face, node.word, node.first_joint / 2});
    for (const Tie& tie : node.slots)
      brick.cables.push_back(ties_.contains(tie) ? add_cable(tie, node.word, tension) : -1);
    body.bar_words.insert(body.bar_words.end(), shape_of(node.kind).bars(), node.word);
  }
  for (const auto& [tie, word] : braces_) add_cable(tie, word, brace_cut);
  return body;
}

}  // namespace fibra
