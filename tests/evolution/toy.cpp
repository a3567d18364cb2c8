#include "tests/evolution/toy.hpp"

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "genome/variation.hpp"

namespace fibra {
namespace {

struct ToySettings {
  float luck = 0.1F;

  void describe(Keys& keys) { keys.number("toy.luck", luck, {0, 1}, "", "How much a trial can flatter"); }
};

class Toy : public Creature {
 public:
  Toy(Bits genome, float luck) : genome_(std::move(genome)), luck_(luck) {}

  [[nodiscard]] TrialResult trial(std::uint64_t seed, const StopFlag& /*stop*/) const override {
    if (genome_.starts_with(Bits::parse("000"))) return {std::nan("")};
    if (genome_.starts_with(Bits::parse("001"))) return {HUGE_VAL};
    const double factor = draw_between(1 - luck_, 1 + luck_, seed, Digest().add(genome_.bytes()).value());
    return {ones_in(genome_) * factor,
            {static_cast<double>(genome_.size() % 4), static_cast<double>(genome_.size() % 3)}};
  }
  [[nodiscard]] bool dependable(double /*score*/, Work& /*work*/, const StopFlag& /*stop*/) const override {
    return genome_.size() != fragile_size;
  }
  [[nodiscard]] Explanation explain() const override { return {}; }
  [[nodiscard]] StoredForm stored_form(std::uint64_t /*trial_seed*/) const override { return {}; }

 private:
  Bits genome_;
  float luck_;
};

class Toys : public Species {
 public:
  explicit Toys(const Recipe& recipe) : settings_(read_settings<ToySettings>(recipe.settings)) {}

  [[nodiscard]] std::string unit() const override { return "ones"; }
  [[nodiscard]] Axes axes() const override { return {{{"fourths", "", 0, 4, 4}, {"thirds", "", 0, 3, 3}}}; }
  [[nodiscard]] std::unique_ptr<Creature> grow(const Bits& genome) const override {
    return std::make_unique<Toy>(genome, settings_.luck);
  }
  [[nodiscard]] Bits founder(Random& random) const override { return random_bits(40, random); }
  [[nodiscard]] Bits vary(const Bits& parent, Random& random) const override {
    return mutate_bits(parent, random);
  }

 private:
  ToySettings settings_;
};

}  // namespace

Experiment toy_experiment(const std::vector<std::string>& overrides) {
  register_species({"toy", [](Keys& keys) { ToySettings().describe(keys); },
                    [](const Settings&) {
                      return Lexicon({{"hop", Bits::parse("1")}});
                    },
                    [](const Recipe& recipe) { return std::make_unique<Toys>(recipe); }});
  Document document = parse_document("seed = 1\nspecies.name = 'toy'\nvariation.max_bits = 100", "toy");
  apply_overrides(document, overrides);
  return resolve_experiment(document);
}

double ones_in(const Bits& genome) { return static_cast<double>(std::ranges::count(genome.text(), '1')); }

}  // namespace fibra
