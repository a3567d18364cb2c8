#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/judge.hpp"
#include "viewer/stage.hpp"

namespace fibra {
class Tensegrity;
class Trial;
}  // namespace fibra

namespace fibra::viewer {

// How a bar or cable is set off from the rest.
struct Emphasis {
  float presence = 1;  // 0 before it has grown
  float glow = 0;      // 1 while it is picked
};

struct CableLook : Emphasis {
  float load = 1;         // its tension over the body's mean at rest
  float rest_length = 0;  // m; 0 where it is not known, so that it never sags
  float muscle = 0;       // 1 for a muscle
};

// All that painters need of a structure at one moment.
struct Figure {
  explicit Figure(Structure at_rest);

  // Takes tensions and rest lengths from the running physics, or from the structure as it was built.
  void feel(const Judge& physics, std::size_t first_cable = 0);
  void feel_rest();
  void show_muscles(const Tensegrity& creature);

  [[nodiscard]] std::span<const Point> creature() const { return std::span(pose).first(creature_joints); }
  [[nodiscard]] Point centre() const { return centre_of_mass<float>(pose, mass_shares); }
  [[nodiscard]] Focus focus() const { return {centre(), {creature().begin(), creature().end()}}; }

  // Props are moved with the creature, but are neither red nor followed by the camera.
  void add_props(const Structure& with_props);

  Structure structure;
  std::vector<Point> pose;
  std::vector<Emphasis> bars;  // the creature's bars and cylinders, body by body
  std::vector<CableLook> cables;
  std::vector<Point> track;      // of the centre of mass, oldest first
  const Trial* trial = nullptr;  // for a task's painters; none in a race, or while it grows

  std::size_t creature_joints;
  std::vector<float> mass_shares;
  float thickness = 0;     // m: the mean radius of the bars
  float mean_tension = 0;  // N, at rest
};

// Calls `visit(shape, bar)` for each shape, where `bar` is its index in `bars`, or -1.
template <class Visit>
void for_each_shape(const Figure& figure, const Visit& visit) {
  int next_bar = 0;
  for (const RigidBody& body : figure.structure.bodies) {
    for (const Shape& shape : body.shapes) {
      visit(shape, shape.is_rod() && shape.from < figure.creature_joints ? next_bar++ : -1);
    }
  }
}

struct PartIndex {
  std::string kind;  // "bar" or "cable", as in an Explanation
  int index = 0;
};

// The bar or cable under a pixel, or within a few pixels of it.
[[nodiscard]] std::optional<PartIndex> part_at(const Figure& figure, const Lens& lens, Pixel pixel);

// Tiles of a round size that suits the body, in the floor's own colour.
[[nodiscard]] Backdrop backdrop_for(float body_width, Floor floor);

}  // namespace fibra::viewer
