#include "tests/evolution/toy.hpp"

#include "base/hash.hpp"
#include "genome/variation.hpp"

namespace fibra {
namespace {

enum ToyVerb { Add, Mute, Spoil };

Lexicon toy_lexicon(const Settings& /*settings*/) {
  return Lexicon({{"add",
                   Bits::parse("11"),
                   Stage::Brain,
                   {{.name = "slot", .count = 3}, {.name = "amount", .high = 10}}},
                  {"mute", Bits::parse("0101")},
                  {"spoil", Bits::parse(spoil_word)}});
}

struct ToySettings {
  float luck = usual_luck;
  float most_dependable = 1e9;
  std::string label;

  void describe(Keys& keys) {
    keys.number("toy.luck", luck, {0, 1}, "", "How much a trial can flatter");
    keys.number("toy.most_dependable", most_dependable, {0, 1e9}, "", "A greater sum is not dependable");
    keys.text("toy.label", label, "Any text");
  }
};

class Sum : public Creature {
 public:
  Sum(const Lexicon& lexicon, ToySettings settings, const Bits& genome) : settings_(std::move(settings)) {
    bool muted = false;
    for (const Bits& word : split(genome).words) {
      const Meaning meaning = lexicon.read(word);
      const int index = static_cast<int>(explanation_.words.size());
      WordEffect& effect = explanation_.words.emplace_back();
      if (meaning.silent()) continue;
      effect = {WordEffect::Kind::Acted, "counts"};
      if (meaning.verb == Spoil) divisor_ = 0;
      if (std::exchange(muted, meaning.verb == Mute) || meaning.verb != Add) continue;
      total_ += meaning.values[1];
      const int terms = static_cast<int>(explanation_.parts.size());
      explanation_.parts.push_back(
          {"term", terms, fmt::format("term {}", terms), fmt::format("{}", meaning.values[1]), index});
    }
    explanation_.summary = fmt::format("a sum of {} terms", explanation_.parts.size());
  }

  [[nodiscard]] TrialResult trial(std::uint64_t seed, const StopFlag& /*stop*/) const override {
    return {total_ / divisor_ * toy_factor(seed, settings_.luck),
            {static_cast<double>(explanation_.parts.size()), total_}};
  }
  [[nodiscard]] std::vector<Ordeal> ordeals() const override {
    std::vector<Ordeal> ordeals;
    if (total_ <= settings_.most_dependable) return ordeals;
    auto tried = std::make_unique<Sum>(*this);
    tried->total_ = 0;
    ordeals.push_back({std::move(tried), 1, 0.5});
    return ordeals;
  }
  [[nodiscard]] Explanation explain() const override { return explanation_; }
  [[nodiscard]] StoredForm stored_form(std::uint64_t /*trial_seed*/) const override { return {}; }

 private:
  ToySettings settings_;
  double total_ = 0;
  double divisor_ = 1;
  Explanation explanation_;
};

class Toys : public Species {
 public:
  explicit Toys(const Recipe& recipe)
      : lexicon_(recipe.lexicon), settings_(read_settings<ToySettings>(recipe.settings)) {}

  [[nodiscard]] std::string unit() const override { return "points"; }
  [[nodiscard]] Axes axes() const override { return {{{"terms", "", 0, 20, 10}, {"total", "", 0, 100, 5}}}; }
  [[nodiscard]] std::unique_ptr<Creature> grow(const Bits& genome) const override {
    return std::make_unique<Sum>(lexicon_, settings_, genome);
  }
  [[nodiscard]] Bits founder(Random& random) const override { return random_bits(64, random); }
  [[nodiscard]] Bits vary(const Bits& parent, Random& random) const override {
    Sentence sentence = split(parent);
    mutate_words(sentence, lexicon_, std::nullopt, random);
    return join(sentence);
  }

 private:
  Lexicon lexicon_;
  ToySettings settings_;
};

[[maybe_unused]] const bool registered = [] {
  register_species({"toy", [](Keys& keys) { ToySettings().describe(keys); }, toy_lexicon,
                    [](const Recipe& recipe) { return std::make_unique<Toys>(recipe); }});
  return true;
}();

}  // namespace

Document toy_document() { return parse_document("species.name = 'toy'", "toy"); }

Experiment toy_experiment(const std::vector<std::string>& overrides) {
  Document document = toy_document();
  document.seed = 1;
  apply_overrides(document, overrides);
  return resolve_experiment(document);
}

double toy_factor(std::uint64_t trial_seed, float luck) {
  return draw_between(1 - luck, 1 + luck, trial_seed, 0);
}

Bits toy_sum(const std::vector<double>& amounts) {
  Sentence sentence;
  for (const double amount : amounts)
    sentence.words.push_back(toy_lexicon({}).write({.verb = Add, .values = {0, amount}}, 1 << 20));
  return join(sentence);
}

}  // namespace fibra
