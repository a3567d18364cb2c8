// The grown vehicle gathers light from lamps that move and blink.
#include "world/flat/flat_species.hpp"

namespace fibra {
namespace {

struct LightTask {
  Field field{600, 400, 6};
  int steps = 1500;
  int lamps = 3;
  Chassis chassis;

  void describe(Keys& keys) {
    field.describe(keys);
    keys.integer("task.steps", steps, {1, 1e6}, "steps", "The length of a trial");
    keys.integer("task.lamps", lamps, {1, max_lamps}, "", "How many lamps each trial lays out afresh");
    chassis.describe(keys);
  }

  // The lamps share one blink and take turns in it. Each circles at a quarter to a half of a cell a step.
  [[nodiscard]] std::vector<Lamp> layout(std::uint64_t seed) const {
    std::vector<Lamp> laid;
    const double blink = std::round(draw_between(600, 1200, ~seed, 0));
    for (int i = 0; i < lamps; ++i) {
      auto next = [&, drawn = 0](float low, float high) mutable {
        return draw_between(low, high, ~seed, ++drawn, i);
      };
      const Vec2 centre{std::round(field.width * next(0.15F, 0.85F)),
                        std::round(field.height * next(0.15F, 0.85F))};
      const double radius = std::round(next(20, 70));
      const double lap = std::round(radius * next(13, 25));
      laid.push_back({.centre = centre,
                      .blink_steps = blink,
                      .lit_share = 0.5,
                      .phase = 1.0 * i / lamps,
                      .orbit_radius = radius,
                      .orbit_steps = i % 2 == 0 ? lap : -lap});
    }
    return laid;
  }
};

class GrownVehicleCreature : public FlatCreature {
 public:
  GrownVehicleCreature(const LightTask& task, GrownVehicle grown) : task_(task), grown_(std::move(grown)) {}

  [[nodiscard]] FlatScene scene(std::uint64_t seed) const override {
    VehicleScene vehicles{
        .field = task_.field, .lamps = task_.layout(seed), .chassis = task_.chassis, .grown = grown_.plan};
    vehicles.shares.back() = 1;
    return {vehicles, task_.steps, {.tracks = true}};
  }

  [[nodiscard]] TrialResult trial(std::uint64_t seed, const StopFlag& stop) const override {
    const std::unique_ptr<FlatWorld> world = make_world(scene(seed), seed);
    run_until(*world, task_.steps, stop);
    const std::vector<Measure> measures = world->measures();
    return {measure(measures, "light_gathered"),
            {1.0 * grown_.plan.network.neurodes, measure(measures, "mean_speed")},
            measures};
  }

  [[nodiscard]] Explanation explain() const override { return grown_.explanation; }

 private:
  [[nodiscard]] Settings tables() const override {
    const Settings none;
    Keys keys(none);
    VehiclePlan plan = grown_.plan;
    describe_plan(keys, plan);
    return keys.values();
  }

  LightTask task_;
  GrownVehicle grown_;
};

class VehicleSpecies : public FlatSpecies {
 public:
  explicit VehicleSpecies(const Recipe& recipe)
      : FlatSpecies(recipe.lexicon, vehicle_lexicon(), 3), task_(read_settings<LightTask>(recipe.settings)) {}

  [[nodiscard]] std::string unit() const override { return "of full light"; }
  [[nodiscard]] Axes axes() const override {
    return {{{"neurodes", "", 0, max_neurodes + 1, 3},
             {"mean speed", "cells a step", 0, std::max<double>(task_.chassis.max_speed, 1e-3), 6}}};
  }

  [[nodiscard]] std::unique_ptr<Creature> grow(const Bits& genome) const override {
    return std::make_unique<GrownVehicleCreature>(task_, grow_vehicle(genome, lexicon()));
  }

 private:
  LightTask task_;
};

}  // namespace

SpeciesKind vehicle_kind() {
  return {"vehicle", [](Keys& keys) { LightTask().describe(keys); },
          [](const Settings& /*settings*/) { return vehicle_lexicon(); },
          [](const Recipe& recipe) { return std::make_unique<VehicleSpecies>(recipe); }};
}

}  // namespace fibra
