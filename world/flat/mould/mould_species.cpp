// The slime links food sites with a short network that survives cuts. The physarum forages from a nest.
#include "embryology/mould_growth.hpp"
#include "world/flat/flat_species.hpp"
#include "world/flat/vec2.hpp"

namespace fibra {
namespace {

constexpr int surveys = 4;  // a network flickers, so it is judged at several moments of the last quarter
constexpr double rim = 2;   // cells of wall round a slime's dish, so that no tube wraps
constexpr int site_candidates = 4;

struct MouldTask {
  MouldScene egg;
  int steps = 800;
  int sites = 7;
  float site_radius = 2.5F;

  explicit MouldTask(MouldKind kind) : egg{.kind = kind, .field = {160, 160, 1800}} {
    if (egg.is_slime()) return;
    egg.field = {200, 200, 200};
    egg.dish.spread = 0.1F;
    egg.dish.food_scent = 100;
    egg.dish.food_stock = 100;
    steps = 500;
    site_radius = 6;
  }

  void describe(Keys& keys) {
    egg.field.describe(keys);
    keys.integer("task.steps", steps, {1, 1e6}, "steps", "The length of a trial");
    keys.integer("task.sites", sites, {2, 100}, "", "How many food sites each trial lays out afresh");
    keys.number("task.site_radius", site_radius, {0, max_disc_radius}, "cells", "The size of each");
    keys.number("food.scent", egg.dish.food_scent, {0, 1000}, "",
                "The trail that a cell of food gives off in a step");
    if (!egg.is_slime()) {
      keys.integer("food.stock", egg.dish.food_stock, {1, 1e6}, "bites", "What a cell of food holds");
      keys.number("agents.spread", egg.dish.spread, {0, 1}, "", "The nest's share of the width and height");
    }
    egg.describe_rule(keys);
    const auto inside = [&](int side) { return static_cast<std::size_t>(std::max(side - 2 * rim, 0.0)); };
    const std::size_t room =
        egg.is_slime() ? inside(egg.field.width) * inside(egg.field.height) : egg.start_cells();
    if (room < (egg.exclusive() ? egg.field.count : std::min(egg.field.count, 1))) egg.refuse_crowd(room);
  }

  [[nodiscard]] std::string species() const { return egg.is_slime() ? "slime" : "physarum"; }

  // Each site is the one of a few random places that is farthest from those before it.
  [[nodiscard]] Rows layout(std::uint64_t seed) const {
    const double width = egg.field.width;
    const double height = egg.field.height;
    std::vector<Vec2> taken;
    if (!egg.is_slime()) taken.push_back({width / 2, height / 2});
    Rows food;
    for (int site = 0; site < sites; ++site) {
      Vec2 best;
      double most_room = -1;
      for (int i = 0; i < site_candidates; ++i) {
        const auto along = [&](double side, int axis) {
          return std::floor(side * draw_between(0.12F, 0.88F, ~seed, site, 2 * i + axis)) + 0.5;
        };
        const Vec2 place{along(width, 0), along(height, 1)};
        double room = width + height;
        for (const Vec2& other : taken) room = std::min(room, (other - place).length());
        if (room > most_room) std::tie(best, most_room) = std::pair(place, room);
      }
      taken.push_back(best);
      food.push_back({best.x, best.y, widen(site_radius)});
    }
    return food;
  }
};

MouldTask read_task(MouldKind kind, const Settings& settings) {
  MouldTask task(kind);
  Keys keys(settings);
  task.describe(keys);
  return task;
}

class GrownMouldCreature : public FlatCreature {
 public:
  GrownMouldCreature(MouldKind kind, GrownMould grown)
      : grown_(std::move(grown)), task_(read_task(kind, grown_.rule)) {}

  [[nodiscard]] FlatScene scene(std::uint64_t seed) const override {
    MouldScene mould = task_.egg;
    mould.dish.food = task_.layout(seed);
    const double width = mould.field.width;
    const double height = mould.field.height;
    if (mould.is_slime()) {
      mould.dish.walls = {{0, 0, width, rim},
                          {0, height - rim, width, height},
                          {0, 0, rim, height},
                          {width - rim, 0, width, height}};
    }
    return {mould, task_.steps, {.brush = 5}};
  }

  [[nodiscard]] TrialResult trial(std::uint64_t seed, const StopFlag& stop) const override {
    const std::unique_ptr<FlatWorld> world = make_world(scene(seed), seed);
    const int looks = task_.egg.is_slime() ? surveys : 1;
    TrialResult result;
    for (int left = looks - 1; left >= 0; --left) {
      run_until(*world, task_.steps - left * task_.steps / (4 * surveys), stop);
      std::vector<Measure> now = world->measures();
      for (std::size_t i = 0; i < now.size(); ++i) {
        now[i].value = now[i].value / looks + (result.measures.empty() ? 0 : result.measures[i].value);
      }
      result.measures = std::move(now);
    }
    result.score = measure(result.measures, task_.egg.is_slime() ? "network_score" : "food_eaten");
    const Strain strain = task_.egg.strains().front();
    result.coordinates = {strain.sensor_offset, 360 * strain.sensor_angle};
    return result;
  }

  [[nodiscard]] Explanation explain() const override { return grown_.explanation; }

 private:
  [[nodiscard]] Settings tables() const override {
    Settings tables;
    for (const Part& trait : grown_.explanation.parts) {
      const auto number = []<class Type>(const Type& value) {
        if constexpr (std::is_arithmetic_v<Type>) return static_cast<double>(value);
        return 0.0;
      };
      const std::string key = task_.species() + "." + trait.name;
      tables[key] = Rows{{std::visit(number, grown_.rule.at(key))}};
    }
    return tables;
  }

  GrownMould grown_;
  MouldTask task_;
};

Lexicon lexicon_of(MouldKind kind) { return kind == MouldKind::Slime ? slime_lexicon() : physarum_lexicon(); }

class MouldSpecies : public FlatSpecies {
 public:
  MouldSpecies(MouldKind kind, const Recipe& recipe)
      : FlatSpecies(recipe.lexicon, lexicon_of(kind), 3), task_(kind) {
    Keys keys(recipe.settings);
    task_.describe(keys);
    egg_ = keys.values();
    for (const Verb& verb : lexicon().verbs()) {
      for (const Trait& trait : verb.traits) check_range(trait.value, keys.all());
    }
  }

  [[nodiscard]] std::string unit() const override {
    return task_.egg.is_slime() ? "network score" : "of the food";
  }
  [[nodiscard]] Axes axes() const override {
    return {{{"sensor offset", "cells", 0, 30, 4}, {"sensor angle", "degrees", 0, 120, 4}}};
  }

  [[nodiscard]] std::unique_ptr<Creature> grow(const Bits& genome) const override {
    return std::make_unique<GrownMouldCreature>(task_.egg.kind,
                                                grow_mould(genome, lexicon(), task_.species(), egg_));
  }

 private:
  // No word may say what its setting would refuse.
  void check_range(const Argument& trait, const std::vector<Key>& keys) const {
    const Key& key = *std::ranges::find(keys, task_.species() + "." + trait.name, &Key::name);
    if (trait.count > 0 || (trait.low >= key.range.low && trait.high <= key.range.high)) return;
    refuse("in the lexicon, the trait '{}' must keep between {} and {}", trait.name, key.range.low,
           key.range.high);
  }

  MouldTask task_;
  Settings egg_;
};

SpeciesKind mould_kind(MouldKind kind) {
  return {MouldTask(kind).species(), [=](Keys& keys) { MouldTask(kind).describe(keys); },
          [=](const Settings& /*settings*/) { return lexicon_of(kind); },
          [=](const Recipe& recipe) { return std::make_unique<MouldSpecies>(kind, recipe); }};
}

}  // namespace

SpeciesKind slime_kind() { return mould_kind(MouldKind::Slime); }
SpeciesKind physarum_kind() { return mould_kind(MouldKind::Physarum); }

}  // namespace fibra
