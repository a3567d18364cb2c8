// The settings of the two moulds: the three-sensor slime and the two-sensor physarum.
#pragma once

#include <variant>

#include "world/controllers/physarum.hpp"
#include "world/controllers/slime.hpp"
#include "world/flat/mask.hpp"

namespace fibra {

inline constexpr float max_pheromone = 255;
inline constexpr int max_slime_species = 4;
inline constexpr int max_discs = 1000;  // of food, of emitters, and of clusters
inline constexpr double max_disc_radius = 512;

// One species of mould, as the simulation reads it.
struct Strain {
  std::variant<SlimeRule<float>, PhysarumRule<float>> rule;
  float sensor_angle = 0;  // turns
  float sensor_offset = 0;
  float deposit = 0;
  float attraction = 0;  // what the mean trail of the other species counts for, beside its own
};

struct SlimeSettings {
  float sensor_degrees = 22.5F;
  float rotation_degrees = 45;
  float sensor_offset = 9;
  float step = 1;
  float deposit = 5;
  float decay = 0.1F;
  float faintest = 0;
  bool jones_rule = false;
  bool exclusive = true;
  float attraction = -0.5F;
  Rows other_species;

  void describe(Keys& keys);
  [[nodiscard]] std::vector<Strain> strains() const;
};

struct PhysarumSettings {
  struct Case {
    float degrees = 0;
    float step = 1;
  };

  int deposit = 24;
  int decrease = 3;
  float farsight = 10;
  float deviation_degrees = 35;
  float speed = 1;
  int range_low = 4;
  int range_high = 240;
  int significant = 2;
  Case base{25, 1};
  Case indifferent{0, 1};
  bool too_much_case = true;
  Case too_much{20, 1.5F};
  bool too_few_case = true;
  Case too_few{0, 1.5F};
  bool exclusive = false;

  void describe(Keys& keys);
  [[nodiscard]] std::vector<Strain> strains() const;

  // Every setting of the rule drawn afresh, from ranges in which patterns form.
  [[nodiscard]] static PhysarumSettings random(std::uint64_t seed);
};

// What is in the dish besides the mould.
struct Dish {
  float spread = 1;
  int limit = 1'000'000;
  Rows clusters;
  Rows emitters;
  int emitter_rate = 4;
  Rows walls;
  Rows food;
  float food_scent = 10;
  int food_stock = 0;
  float streaming = 0;

  void describe(Keys& keys);
};

enum class MouldKind { Slime, Physarum };

struct MouldScene {
  MouldKind kind = MouldKind::Slime;
  Field field{640, 360, 16'000};
  Dish dish;
  SlimeSettings slime;  // only the settings of `kind` count
  PhysarumSettings physarum;

  void describe(Keys& keys);
  void describe_rule(Keys& keys);

  [[nodiscard]] bool is_slime() const { return kind == MouldKind::Slime; }
  [[nodiscard]] bool exclusive() const { return is_slime() ? slime.exclusive : physarum.exclusive; }
  [[nodiscard]] std::vector<Strain> strains() const {
    return is_slime() ? slime.strains() : physarum.strains();
  }
  // The cells that `agents.spread` leaves out at each end of a side, and those that it leaves in.
  [[nodiscard]] int margin(int side) const {
    return std::min(static_cast<int>(side * (1.0 - dish.spread) / 2), (side - 1) / 2);
  }
  [[nodiscard]] std::size_t start_cells() const {
    return static_cast<std::size_t>(field.width - 2 * margin(field.width)) *
           (field.height - 2 * margin(field.height));
  }
  [[noreturn]] void refuse_crowd(std::size_t cells) const;
};

}  // namespace fibra
