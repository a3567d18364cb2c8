#include "world/flat/mould/mould_scene.hpp"

namespace fibra {
namespace {

constexpr Range half_circle{0, 180};
constexpr Range whole_circle{-180, 180};
constexpr Range any_length{0, 100'000};
constexpr Range any_deposit{0, 1000};
constexpr Range any_attraction{-10, 10};
constexpr Range pheromone{0, max_pheromone};

void describe_case(Keys& keys, std::string_view name, PhysarumSettings::Case& settings,
                   std::string_view when) {
  keys.number(fmt::format("physarum.{}_degrees", name), settings.degrees, whole_circle, "degrees",
              fmt::format("The turn {}", when));
  keys.number(fmt::format("physarum.{}_step", name), settings.step, any_length, "cells",
              fmt::format("The step {}", when));
}

void describe_discs(Keys& keys, std::string_view key, Rows& discs, std::string_view meaning) {
  describe_rows(keys, key, discs, max_discs,
                {{"x", any_place}, {"y", any_place}, {"radius", {0, max_disc_radius}}}, meaning);
}

}  // namespace

void SlimeSettings::describe(Keys& keys) {
  keys.number("slime.sensor_degrees", sensor_degrees, half_circle, "degrees",
              "SA: the angle from the middle sensor to each side one");
  keys.number("slime.rotation_degrees", rotation_degrees, half_circle, "degrees", "RA: the angle of a turn");
  keys.number("slime.sensor_offset", sensor_offset, any_length, "cells", "How far ahead the sensors are");
  keys.number("slime.step", step, any_length, "cells", "SS: the length of a step");
  keys.number("slime.deposit", deposit, any_deposit, "", "The trail that a particle lays in a step");
  keys.number("slime.decay", decay, {0, 1}, "", "decayT: the share of the trail that is lost in a step");
  keys.number("slime.faintest", faintest, any_deposit, "",
              "A trail below this is gone. Particles then stray from their tubes, and found new ones");
  keys.flag("slime.jones_rule", jones_rule,
            "Turn at random whenever both sides beat the middle, equal or not");
  keys.flag("slime.exclusive", exclusive, "One particle to a cell: a blocked one stays and turns at random");
  keys.number("slime.attraction", attraction, any_attraction, "",
              "What the trails of other species count for, beside its own; negative repels");
  describe_rows(keys, "slime.other_species", other_species, max_slime_species - 1,
                {{"sensor_degrees", half_circle},
                 {"rotation_degrees", half_circle},
                 {"sensor_offset", any_length},
                 {"step", any_length},
                 {"deposit", any_deposit},
                 {"attraction", any_attraction}},
                "Further species, each with a trail of its own and an equal share of the particles");
}

std::vector<Strain> SlimeSettings::strains() const {
  Rows species{{sensor_degrees, rotation_degrees, sensor_offset, step, deposit, attraction}};
  species.insert(species.end(), other_species.begin(), other_species.end());
  std::vector<Strain> strains;
  for (const auto& row : species) {
    const std::vector<float> is(row.begin(), row.end());
    strains.push_back(
        {SlimeRule<float>{turns(is[1]), is[3], jones_rule ? 1.0F : 0.0F}, turns(is[0]), is[2], is[4], is[5]});
  }
  return strains;
}

void PhysarumSettings::describe(Keys& keys) {
  keys.integer("physarum.deposit", deposit, pheromone, "", "The pheromone that an agent lays in a step");
  keys.integer("physarum.decrease", decrease, pheromone, "", "The pheromone that each cell loses in a step");
  keys.number("physarum.farsight", farsight, any_length, "cells", "How far away the sensors are");
  keys.number("physarum.deviation_degrees", deviation_degrees, half_circle, "degrees",
              "The angle from the heading to each sensor");
  keys.number("physarum.speed", speed, {0, 100}, "", "Multiplies every step");
  keys.integer("physarum.range_low", range_low, pheromone, "",
               "The low end of the normal range of pheromone");
  keys.integer("physarum.range_high", range_high, pheromone, "", "The high end of the normal range");
  keys.integer("physarum.significant", significant, pheromone, "",
               "The sensors must differ by more than this to steer");
  describe_case(keys, "base", base, "towards the sensor with significantly more");
  describe_case(keys, "indifferent", indifferent, "when the sensors differ little");
  keys.flag("physarum.too_much_case", too_much_case, "Test for both sensors above the normal range");
  describe_case(keys, "too_much", too_much, "when both sensors are above the range");
  keys.flag("physarum.too_few_case", too_few_case, "Test for both sensors below the normal range");
  describe_case(keys, "too_few", too_few, "when both sensors are below the range");
  keys.flag("physarum.exclusive", exclusive, "One agent to a cell: a blocked one stays and turns at random");
}

std::vector<Strain> PhysarumSettings::strains() const {
  const auto steering = [](const Case& chosen) {
    return Steering<float>{turns(chosen.degrees), chosen.step};
  };
  const PhysarumRule<float> rule{.low = static_cast<float>(range_low),
                                 .high = static_cast<float>(range_high),
                                 .check_low = too_few_case ? 1.0F : 0.0F,
                                 .check_high = too_much_case ? 1.0F : 0.0F,
                                 .significant = static_cast<float>(significant),
                                 .speed = speed,
                                 .too_much = steering(too_much),
                                 .too_few = steering(too_few),
                                 .base = steering(base),
                                 .indifferent = steering(indifferent)};
  return {{rule, turns(deviation_degrees), farsight, static_cast<float>(deposit)}};
}

PhysarumSettings PhysarumSettings::random(std::uint64_t seed) {
  auto between = [seed, drawn = 0](int low, int high) mutable {
    return low + static_cast<int>(draw(seed, ++drawn, 0) % (high - low + 1));
  };
  const auto tenths = [&](int low, int high) { return static_cast<float>(between(low, high)) / 10; };
  return {.deposit = between(15, 60),
          .decrease = between(1, 8),
          .farsight = tenths(30, 250),
          .deviation_degrees = tenths(100, 800),
          .speed = tenths(6, 18),
          .range_low = between(0, 40),
          .range_high = between(120, 254),
          .significant = between(0, 20),
          .base = {tenths(50, 700), tenths(5, 20)},
          .indifferent = {tenths(-100, 100), tenths(5, 20)},
          .too_much_case = between(0, 3) > 0,
          .too_much = {tenths(-900, 900), tenths(5, 30)},
          .too_few_case = between(0, 3) > 0,
          .too_few = {tenths(-200, 200), tenths(5, 30)}};
}

void Dish::describe(Keys& keys) {
  keys.number("agents.spread", spread, {0, 1}, "", "The share of the width and height that they start in");
  keys.integer("agents.limit", limit, {0, max_agents}, "", "Clusters and emitters add no agents beyond this");
  describe_discs(keys, "agents.clusters", clusters, "Discs that start with more agents, facing outwards");
  describe_discs(keys, "agents.emitters", emitters, "Discs that release new agents");
  keys.integer("agents.emitter_rate", emitter_rate, {0, 1000}, "", "What an emitter releases in a step");
  describe_walls(keys, walls, "Rectangles that no agent enters and no trail crosses");
  describe_discs(keys, "food.sites", food, "Discs of food");
  keys.number("food.scent", food_scent, any_deposit, "", "The trail that a cell of food gives off in a step");
  keys.integer("food.stock", food_stock, {0, 1e6}, "bites",
               "What a cell of food holds; each agent on it takes one a step. 0 never runs out");
  keys.number("food.streaming", streaming, {0, 1}, "",
              "The share of the agents that die in a step, to be born again where protoplasm streams between "
              "the food sites");
}

void MouldScene::describe(Keys& keys) {
  field.describe(keys);
  dish.describe(keys);
  describe_rule(keys);
}

void MouldScene::describe_rule(Keys& keys) {
  if (is_slime()) {
    slime.describe(keys);
  } else {
    physarum.describe(keys);
  }
  if (exclusive() && field.count > start_cells()) refuse_crowd(start_cells());
}

void MouldScene::refuse_crowd(std::size_t cells) const {
  throw SettingError(
      "agents.count",
      fmt::format("is {}, but there are only {} open cells to start in; lower it{}", field.count, cells,
                  cells == 0
                      ? " to 0"
                      : fmt::format(", or set {}.exclusive = false", is_slime() ? "slime" : "physarum")));
}

}  // namespace fibra
