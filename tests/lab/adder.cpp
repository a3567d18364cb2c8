#include "tests/lab/adder.hpp"

#include "base/hash.hpp"
#include "genome/variation.hpp"

namespace fibra {
namespace {

constexpr int add_verb = 0;

class Sum : public Creature {
 public:
  Sum(const Lexicon& lexicon, const Bits& genome) {
    bool muted = false;
    for (const Bits& word : split(genome).words) {
      const Meaning meaning = lexicon.read(word);
      const int index = static_cast<int>(explanation_.words.size());
      WordEffect& effect = explanation_.words.emplace_back();
      if (meaning.silent()) continue;
      effect = {WordEffect::Kind::Acted, "counts"};
      if (std::exchange(muted, meaning.verb != add_verb) || muted) continue;
      total_ += meaning.values[1];
      const int terms = static_cast<int>(explanation_.parts.size());
      explanation_.parts.push_back(
          {"term", terms, fmt::format("term {}", terms), fmt::format("{}", meaning.values[1]), index});
    }
    explanation_.summary = fmt::format("a sum of {} terms", explanation_.parts.size());
  }

  [[nodiscard]] TrialResult trial(std::uint64_t seed, const StopFlag& /*stop*/) const override {
    return {total_ * adder_factor(seed), {static_cast<double>(explanation_.parts.size()), total_}};
  }
  [[nodiscard]] Explanation explain() const override { return explanation_; }
  [[nodiscard]] StoredForm stored_form(std::uint64_t /*trial_seed*/) const override { return {}; }

 private:
  double total_ = 0;
  Explanation explanation_;
};

class Adder : public Species {
 public:
  explicit Adder(const Recipe& recipe) : lexicon_(recipe.lexicon) {}

  [[nodiscard]] std::string unit() const override { return "points"; }
  [[nodiscard]] Axes axes() const override { return {{{"terms", "", 0, 20, 10}, {"total", "", 0, 100, 5}}}; }
  [[nodiscard]] std::unique_ptr<Creature> grow(const Bits& genome) const override {
    return std::make_unique<Sum>(lexicon_, genome);
  }
  [[nodiscard]] Bits founder(Random& random) const override { return random_bits(64, random); }
  [[nodiscard]] Bits vary(const Bits& parent, Random& random) const override {
    Sentence sentence = split(parent);
    mutate_words(sentence, lexicon_, std::nullopt, random);
    return join(sentence);
  }

 private:
  Lexicon lexicon_;
};

[[maybe_unused]] const bool registered = [] {
  const auto describe = [](Keys& keys) {
    std::string label;
    keys.text("adder.label", label, "Any text");
  };
  const auto lexicon = [](const Settings&) {
    return Lexicon({{"add",
                     Bits::parse("11"),
                     Stage::Brain,
                     {{.name = "slot", .count = 3}, {.name = "amount", .high = 10}}},
                    {"mute", Bits::parse("0101")}});
  };
  register_species(
      {"adder", describe, lexicon, [](const Recipe& recipe) { return std::make_unique<Adder>(recipe); }});
  return true;
}();

}  // namespace

Document adder_document() { return parse_document("species.name = \"adder\"", "adder"); }

double adder_factor(std::uint64_t trial_seed) { return draw_between(0.9F, 1.1F, trial_seed, 0); }

}  // namespace fibra
