// Surface walkers, which keep to the edge of a shape. Their coordinates are centred: on a field of 91 cells,
// the middles of the cells run from -45 to 45. The field wraps.
#pragma once

#include "world/controllers/walker.hpp"
#include "world/flat/mask.hpp"

namespace fibra {

struct WalkerScene {
  enum class Surface { Circle, Square, Mouse, None };

  Field field{91, 91, 30};
  Surface surface = Surface::Circle;
  Rows walls;
  WalkerRule<float> rule{0.5F, 0.25F};

  void describe(Keys& keys);
};

class WalkerWorld : public FlatWorld {
 public:
  WalkerWorld(WalkerScene scene, std::uint64_t seed);

  [[nodiscard]] const Field& field() const override { return scene_.field; }
  [[nodiscard]] std::vector<Agent> agents() const override;
  [[nodiscard]] std::vector<std::uint8_t> map() const override;
  [[nodiscard]] std::vector<Measure> measures() const override;

  [[nodiscard]] const Mask& surface() const { return surface_; }

  // The scene with what has been drawn on it.
  [[nodiscard]] WalkerScene scene() const;

  void tune(const WalkerRule<float>& rule) { scene_.rule = rule; }
  void draw_surface(const Disc& disc, bool solid);  // in cells from the corner, as `world.walls` is

 private:
  void advance() override;
  void walk(Agent& walker) const;
  void find_edges();
  [[nodiscard]] int cell_at(int column, int row) const;

  WalkerScene scene_;
  Mask surface_;
  std::vector<int> nearest_edge_;  // for each cell, a nearest one with a neighbour of the other kind
  std::vector<Agent> walkers_;     // in cells from the corner
};

}  // namespace fibra
