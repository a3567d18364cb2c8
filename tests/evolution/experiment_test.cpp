#include "evolution/experiment.hpp"

#include "evolution/crowning.hpp"
#include "evolution/presets.hpp"
#include "genome/variation.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

std::string refusal_of(const std::string& toml) {
  return refusal([&] { static_cast<void>(resolve_experiment(parse_document(toml, "x.toml"))); });
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST(Experiment, ErrorsNameTheLineAndTheFix) {
  EXPECT_EQ(refusal_of("[physics]\n\ngravty = 1"),
            "x.toml:3: unknown key 'physics.gravty'; did you mean 'physics.gravity'?");
  EXPECT_EQ(refusal_of("\nbody.span = 'long'"),
            "x.toml:2: body.span must be a number from 0.01 to 100, not \"long\"");
  EXPECT_THAT(refusal_of("body.max_bars = 1001"),
              HasSubstr("x.toml:1: body.max_bars must be a whole number from 3 to 1000"));
  EXPECT_THAT(refusal_of("body.span = 1\nbody.span = 2"), HasSubstr("x.toml:2"));
  EXPECT_THAT(refusal_of("body.span = 1\nBody.Span = 2"), HasSubstr("set twice"));
  EXPECT_THAT(refusal_of("preset = 'wlak'"), HasSubstr("x.toml:1: there is no preset"));
  EXPECT_THAT(refusal_of("seed = -1"), HasSubstr("x.toml:1: seed"));
  EXPECT_THAT(
      refusal(
          [] { static_cast<void>(load_experiment("walk", std::vector<std::string>{"task.durration=3"})); }),
      HasSubstr("--set task.durration=3: unknown key 'task.durration'; did you mean 'task.duration'?"));
}

TEST(Experiment, NamesOfEndlessPartsOrLengthAreRefused) {
  const auto times = [](int count, const std::string& piece) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
  };
  for (const std::string part : {"a.", "1.", R"("=".)", "'#' . ", R"("\",".)"})
    EXPECT_THAT(refusal_of(times(100'000, part) + "z = 1"), HasSubstr("more than 1000 parts")) << part;
  EXPECT_THAT(refusal_of("a = " + times(200, "{" + times(900, "a.") + "a = ") + "1" + times(200, "}")),
              HasSubstr("more than 1000 parts"));
  EXPECT_THAT(refusal_of("[" + times(201, "a") + "]\nb = 1"),
              HasSubstr("x.toml:1: no setting has a name as long"));
  const std::string dots = times(2000, ".");
  EXPECT_EQ(
      parse_document(fmt::format("# it's {0}\na.b = '{0}'\nc = \"\"\"{0}\"\"\"\"\nd = '{0}'", dots), "x")
          .values.size(),
      3);
}

TEST(Experiment, ALexiconWhoseWordsCouldNotBeListedIsRefused) {
  const std::string tune = "[[lexicon]]\nverb = 'tune'\nprefix = '1'\ntraits = ";
  EXPECT_THAT(refusal_of(tune + "[{name = 'tempo'}, {name = 'tempo'}]"),
              HasSubstr("the trait 'tempo' twice"));
  EXPECT_THAT(refusal_of(tune + "[{name = 'tempo', high = 1e-320}]"),
              HasSubstr("a millionth below its high"));
}

TEST(Experiment, AnEmptyFileIsNotTakenForTheDefaults) {
  const Scratch scratch;
  EXPECT_THAT(refusal([&] { static_cast<void>(load_experiment(scratch.write("a.toml", "\n"))); }),
              HasSubstr("a.toml: the file is empty"));
}

TEST(Experiment, AFileAsWindowsSavesItReadsAsACleanOne) {
  const Scratch scratch;
  const Experiment untidy = load_experiment(scratch.write(
      "a.toml", "\xEF\xBB\xBFPreset = \"Darwin\"\r\n\r\n[Body]\r\nSpan = 2\r\nmax_bars = 9.0\r\n"));
  EXPECT_EQ(untidy.recipe.settings,
            load_experiment("darwin", std::vector<std::string>{"body.span=2.0", "body.max_bars=9"})
                .recipe.settings);
}

TEST(Experiment, EveryPresetReadsBackFromItsPrintedForm) {
  for (const Preset& preset : presets()) {
    if (preset.kind != "experiment") continue;
    const Experiment experiment = load_experiment(preset.name);
    const Experiment back = resolve_experiment(parse_document(to_toml(experiment), "printed"));
    EXPECT_EQ(back.recipe.settings, experiment.recipe.settings) << preset.name;
    EXPECT_EQ(back.recipe.lexicon, experiment.recipe.lexicon) << preset.name;
  }
}

TEST(Experiment, EveryNumberOfTheRulesChangesTheScore) {
  const std::vector<std::string> base{"task.duration=0.5",    "task.warmup=0.5",       "muscles.force=60",
                                      "muscles.reel_speed=1", "muscles.min_tempo=0.8", "muscles.max_tempo=1"};
  Random random(1);
  const Bits genome = random_bits(1024, random);
  const auto score = [&](const std::string& floor, const std::string& change) {
    std::vector<std::string> overrides = base;
    overrides.insert(overrides.end(), {"physics.floor=" + floor, change});
    return make_species(load_experiment("walk", overrides).recipe)->grow(genome)->trial(1, never_stop).score;
  };
  const std::array usual{score("solid", base[0]), score("darwin", base[0])};
  for (const auto& [key, value] : load_experiment("walk", base).recipe.settings) {
    const bool rule = key.starts_with("task.") || key.starts_with("body.") || key.starts_with("muscles.") ||
                      key.starts_with("physics.");
    if (!rule || !std::holds_alternative<double>(value)) continue;
    const std::string change = fmt::format("{}={}", key, 0.85 * std::get<double>(value));
    EXPECT_NE((std::array{score("solid", change), score("darwin", change)}), usual) << key;
  }
}

class ChampionFile : public testing::Test {
 protected:
  static Champion made() {
    Random random(1);
    return crown(random_bits(700, random),
                 load_experiment("light", std::vector<std::string>{"task.duration=0.5"}).recipe);
  }

  static std::string refusal_of(const std::string& text) {
    return refusal([&] { static_cast<void>(champion_from_json(text, "c.json")); });
  }

  Champion champion = made();
  std::string json = champion_to_json(champion);
};

TEST_F(ChampionFile, ComesBackWholeAndRepeatsItsScore) {
  const Champion back = champion_from_json(json, "c.json");
  EXPECT_EQ(back.recipe.settings, champion.recipe.settings);
  EXPECT_EQ(back.recipe.lexicon, champion.recipe.lexicon);
  EXPECT_EQ(back.form.tables, champion.form.tables);
  EXPECT_THAT(back.form.recording.values,
              testing::Pointwise(testing::FloatNear(1e-4F), champion.form.recording.values));
  EXPECT_EQ(judge(*make_species(back.recipe)->grow(back.genome), back.held_out.seeds).score,
            champion.held_out.mean);
}

TEST_F(ChampionFile, ANewerFormatIsRefusedAsSuch) {
  EXPECT_THAT(refusal_of(replaced(json, "\"format\": 1", "\"format\": 2")),
              HasSubstr("has format 2, and this Fibra reads up to 1"));
}

TEST_F(ChampionFile, ANumberAtTheEdgeOfADoubleIsRefused) {
  for (const std::string& number :
       {"0." + std::string(400, '0') + "1", std::string("128.74836467836484838364836483643e-336"),
        std::string("1E999")})
    EXPECT_THAT(refusal_of(replaced(json, "9.81", number)), HasSubstr("too long, large or small"));
}

TEST_F(ChampionFile, DamageIsNamedAndNeverMisread) {
  EXPECT_THAT(refusal_of(json.substr(0, json.size() / 2)), HasSubstr("c.json: damaged"));
  EXPECT_THAT(refusal_of(std::string(500'000, '[')), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of("[]"), HasSubstr("not a champion"));
  EXPECT_THAT(refusal_of(replaced(json, "9.81", "9.18")), HasSubstr("checksum"));
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    std::string damaged = json;
    damaged[random.below(json.size())] ^= static_cast<char>(1 << random.below(7));
    try {
      const Champion read = champion_from_json(damaged, "c.json");
      ASSERT_EQ(std::tie(read.genome, read.recipe.settings, read.held_out.scores, read.form.tables),
                std::tie(champion.genome, champion.recipe.settings, champion.held_out.scores,
                         champion.form.tables));
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("damaged"));
    }
  }
}

}  // namespace
}  // namespace fibra
