// A dish of slime or physarum. Its state after N steps depends on its scene and seed alone: not on the number
// of threads, the vector width or the order of the particles in memory.
#pragma once

#include <optional>
#include <queue>

#include "world/flat/mould/kernels.hpp"
#include "world/flat/mould/streaming.hpp"

namespace fibra {

class MouldWorld : public FlatWorld {
 public:
  MouldWorld(MouldScene scene, std::uint64_t seed);

  [[nodiscard]] const Field& field() const override { return scene_.field; }
  [[nodiscard]] std::vector<Agent> agents() const override;
  [[nodiscard]] std::vector<std::uint8_t> map() const override;  // the brightest species in each cell
  [[nodiscard]] std::vector<Measure> measures() const override;

  [[nodiscard]] int population() const;
  [[nodiscard]] int species() const { return static_cast<int>(colonies_.size()); }
  [[nodiscard]] std::optional<Agent> agent(int id) const;
  [[nodiscard]] float trail(int species, int column, int row) const;
  [[nodiscard]] const Mask& walls() const { return walls_; }
  [[nodiscard]] Mask food() const;  // the cells that still have some

  // A physarum's pheromone as it is. A slime's trail has no ceiling, so it is scaled to that of its tubes.
  [[nodiscard]] std::vector<std::uint8_t> trail_map(int species) const;

  // The scene as it has been edited. It starts afresh from its clusters, not from the present particles.
  [[nodiscard]] MouldScene scene() const;

  // Takes a new rule and dish while it runs. What only the start reads waits for the next one.
  // The field, the number of species and exclusion must be the same.
  void tune(const MouldScene& scene);

  // False if a wall or, under exclusion, another particle is in the way.
  bool add(int species, int column, int row, float heading);
  void add_cluster(const Disc& disc);
  void add_emitter(const Disc& disc);
  void add_food(const Disc& disc);
  void add_wall(const Disc& disc);
  void kill(const Disc& disc);   // its particles, trail, emitters and clusters
  void erase(const Disc& disc);  // its walls and food

 private:
  // What `claims_` holds for a cell, if not the lowest lot that claims it, plus one.
  static constexpr std::uint32_t taken = 0;
  static constexpr std::uint32_t vacant = ~0U;

  // Keeps the draws of one step apart.
  enum class Draw { Steering, Start, Cluster, Emitter, Death, Rebirth, Heading };

  struct Colony {
    Strain strain;
    Particles particles;
    std::vector<float> trail;
    std::vector<float> scent;           // its trail mixed with the others'; empty if it is alone
    std::vector<std::uint16_t> visits;  // of each cell in this step
    int unborn = 0;                     // those that left for the stream, and have found no room in it yet

    // Under exclusion, where each particle asks to go.
    std::vector<float> wanted_x, wanted_y;
    std::vector<std::int32_t> wanted_cell;
    std::vector<std::uint32_t> lots;

    [[nodiscard]] Proposals wanted(int first) {
      return {&wanted_x[first], &wanted_y[first], &wanted_cell[first], &lots[first]};
    }
    [[nodiscard]] const float* sensed() const { return scent.empty() ? trail.data() : scent.data(); }
  };

  struct Morsel {
    int column = 0;
    int row = 0;
    int bites = 0;  // taken so far
  };

  // The stages of a step, in step.cpp.
  void advance() override;
  void mix_scents();
  void move_freely(Colony& colony);
  void claim_cells(Colony& colony);
  void settle_claims(Colony& colony);
  void feed();
  void spread_trail(Colony& colony);

  // Births and deaths, in life.cpp.
  [[nodiscard]] std::vector<int> start_cells() const;  // of `walls_`
  void scatter();
  void grow_cluster(const Disc& disc, int index);
  void emit();
  void follow_stream();
  int remove_if(Colony& colony, const std::function<bool(const Particle&)>& doomed);  // returns how many
  void lay_food();
  void set_wall(int column, int row, bool wall);

  [[nodiscard]] std::uint64_t key(Draw purpose) const {
    return draw(seed_, steps(), static_cast<int>(purpose));
  }
  [[nodiscard]] std::vector<Disc> food_sites() const;
  [[nodiscard]] bool eaten(const Morsel& morsel) const;
  [[nodiscard]] Agent as_agent(const Particle& particle, int species) const;
  void add_trail_to(Digest& digest) const override;

  MouldScene scene_;
  std::uint64_t seed_;
  CellGrid grid_;
  Mask walls_;
  std::vector<std::uint8_t> wall_cells_;  // the same on the grid; empty while there are none
  std::vector<std::uint32_t> claims_;     // empty without exclusion
  std::vector<Colony> colonies_;
  std::vector<float> spare_trail_;
  std::vector<Morsel> morsels_;
  std::uint32_t next_id_ = 0;
  std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> free_ids_;
  Streaming streaming_;
};

}  // namespace fibra
