// One NTRTsim structure file as it is written, in its own units, before any substructure is read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "exchange/rotation.hpp"

namespace fibra::ntrt {

using Names = std::vector<std::string>;
using Origin = std::string;  // "model.yaml:12"

// Nodes, pairs, builders and substructures together. It bounds the work that a small file can ask for.
inline constexpr std::size_t max_items = 50'000;

// Counts items against max_items.
class ItemCount {
 public:
  void add(const Origin& origin, std::size_t count = 1);
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::size_t count_ = 0;
};

enum class Makes { Rod, Box, Sphere, Cable };

// The parameters that Fibra uses, at NTRTsim's defaults.
struct Builder {
  Names tags;
  Makes makes = Makes::Rod;
  double density = 1;
  double friction = 1;
  double restitution = 0.2;
  double radius = 0.5;
  double width = 1;  // half a box's
  double height = 1;
  double stiffness = 1000;
  double damping = 10;
  double pretension = 0;
  double rotation = 0;                      // radians
  std::array<bool, 2> to_edge{true, true};  // for each end of a cable
};

struct Node {
  std::string name;
  Vector at{};
  Origin origin;
};

struct Turn {
  Vector axis{};
  double degrees = 0;
  std::optional<Vector> reference;
};

struct Substructure {
  Names names;
  std::optional<std::filesystem::path> path;
  std::optional<Turn> turn;
  std::optional<double> scale;
  Vector offset{};
  Vector translation{};
  Origin origin;  // of its path, if it has one
};

struct Row {
  std::array<std::string, 2> ends;
  Origin origin;
};

enum class Link { Pair, NodeNode, NodeEdge };

// A pair group, or a bond along a chain of substructures.
struct Group {
  Link link = Link::Pair;
  Names tags;
  Names chain;
  std::vector<Row> rows;
  Origin origin;
};

struct File {
  std::vector<Substructure> substructures;
  std::vector<Builder> builders;
  std::vector<Node> nodes;
  std::vector<Group> groups;  // pair groups, then bonds
  Names notices;              // on text that NTRTsim ignores, and its writer may not expect it to
};

// The path names the file in messages, and anchors the relative paths in it.
[[nodiscard]] File parse_file(const std::string& yaml, const std::filesystem::path& path);

// The pieces between separators, less any that are empty.
[[nodiscard]] Names split_at(std::string_view text, char separator);

}  // namespace fibra::ntrt
