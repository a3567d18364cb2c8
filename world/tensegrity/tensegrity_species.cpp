#include <algorithm>

#include "genome/variation.hpp"
#include "world/tensegrity/brood.hpp"
#include "world/tensegrity/mutation.hpp"
#include "world/tensegrity/niche.hpp"
#include "world/tensegrity/screening.hpp"
#include "world/tensegrity/tensegrity.hpp"

namespace fibra {
namespace {

struct VariationSettings {
  int founder_bits = 1024;
  float body_share = 0.4F;
  float pilot_share = 0.3F;
  float restart_share = 0.05F;

  void describe(Keys& keys) {
    keys.integer("variation.founder_bits", founder_bits, {0, max_genome_bits}, "bits",
                 "The length of a founder's random genome");
    keys.number("variation.pilot_share", pilot_share, {0, 1}, "",
                "Of the children with the same body, the share with a changed controller, if they have one");
    keys.number("variation.restart_share", restart_share, {0, 1}, "",
                "The share of children that forget their parent's gait, and start a new one");
    keys.number("variation.body_share", body_share, {0, 1}, "",
                "The share of children with a changed body; the others change only their brain");
  }
};

Lexicon native_lexicon(const Settings& settings) {
  return tensegrity_lexicon(read_settings<BodySettings>(settings), read_settings<MuscleSettings>(settings));
}

class TensegritySpecies : public Species {
 public:
  explicit TensegritySpecies(const Recipe& recipe)
      : lexicon_(recipe.lexicon),
        rules_(recipe.settings),
        screen_(read_settings<ScreenSettings>(recipe.settings)),
        variation_(read_settings<VariationSettings>(recipe.settings)),
        screenable_(can_screen(shape_body({}, lexicon_, rules_.body).body.structure, rules_)) {
    check_dialect(lexicon_, native_lexicon(recipe.settings));
  }

  [[nodiscard]] std::string unit() const override { return rules_.task.unit; }

  [[nodiscard]] Axes axes() const override { return archive_axes(rules_); }

  [[nodiscard]] std::unique_ptr<Creature> grow(const Bits& genome) const override {
    return std::make_unique<Tensegrity>(rules_, lexicon_, genome);
  }

  [[nodiscard]] Bits founder(Random& random) const override {
    return random_bits(variation_.founder_bits, random);
  }

  // Body and brain change apart: a new body needs the whole brood for its brain to catch up.
  [[nodiscard]] Bits vary(const Bits& parent, Random& random) const override {
    if (random.chance(variation_.restart_share)) {
      const Bits blank = without_muscles(parent, lexicon_);
      return screened() ? blank : with_wave(blank, lexicon_, rules_.body, random);
    }
    if (!rules_.body.fixed_shape() && random.chance(variation_.body_share))
      return mutate_body(parent, lexicon_, rules_.body, random);
    if (!rules_.senses.controllers.empty() && random.chance(variation_.pilot_share))
      return mutate_pilot(parent, lexicon_, random);
    return screened() ? parent : mutate_brain(parent, lexicon_, rules_.body, random);
  }

  [[nodiscard]] Screened screen(const Bits& child, std::size_t max_bits, Random& random,
                                const StopFlag& stop) const override {
    if (!screened()) return {child, {}};
    return breed_brood(child, lexicon_, rules_, screen_, max_bits, random, stop);
  }

  [[nodiscard]] std::vector<std::string> notices() const override {
    if (!screen_.enabled || screenable_) return {};
    return {fmt::format("The screen cannot model {}, so this run uses the judge alone, which is slower.",
                        rules_.task.in_screen ? "this body's fused, fixed or blocky parts"
                                              : "the task '" + rules_.task.name + "'")};
  }

 private:
  [[nodiscard]] bool screened() const { return screen_.enabled && screenable_; }

  Lexicon lexicon_;
  Rules rules_;
  ScreenSettings screen_;
  VariationSettings variation_;
  bool screenable_;
};

void describe(Keys& keys) {
  describe_rules(keys);
  ScreenSettings().describe(keys);
  VariationSettings().describe(keys);
}

}  // namespace

SpeciesKind tensegrity_kind() {
  return {std::string(tensegrity_species_name), describe, native_lexicon,
          [](const Recipe& recipe) { return std::make_unique<TensegritySpecies>(recipe); }};
}

}  // namespace fibra
