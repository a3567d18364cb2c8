#include "world/flat/flat_species.hpp"

#include "genome/variation.hpp"
#include "tests/support/support.hpp"
#include "world/judgement.hpp"

namespace fibra {
namespace {

Recipe recipe_of(const std::string& species, std::int64_t steps) {
  const Settings settings{{"species.name", species}, {"task.steps", steps}};
  return {settings, species_kind(settings).lexicon(settings)};
}

Settings scene_keys(const Creature& creature, std::uint64_t seed = 1) {
  const Settings none;
  Keys keys(none);
  dynamic_cast<const FlatCreature&>(creature).scene(seed).describe(keys);
  return keys.values();
}

class EachFlatSpecies : public testing::TestWithParam<std::string> {
 protected:
  const std::unique_ptr<Species> species = make_species(recipe_of(GetParam(), 30));
  Random random{11};
};
INSTANTIATE_TEST_SUITE_P(All, EachFlatSpecies, testing::Values("slime", "physarum", "vehicle"));

TEST_P(EachFlatSpecies, AnyBitsGrowAndScoreTheSameTwice) {
  std::vector<Bits> genomes{{}, Bits::parse(std::string(300, '0')), Bits::parse(std::string(300, '1'))};
  for (int i = 0; i < 12; ++i) genomes.push_back(random_bits(40 << (i % 8), random));
  for (const Bits& genome : genomes) {
    const std::unique_ptr<Creature> creature = species->grow(genome);
    const double score = creature->trial(5, never_stop).score;
    EXPECT_TRUE(score >= 0 && score <= 1) << genome.text();
    EXPECT_EQ(creature->trial(5, never_stop).score, score);
    EXPECT_EQ(creature->explain().words.size(), split(genome).words.size());
  }
}

TEST_P(EachFlatSpecies, AWordThatDidNotActCanBeDeletedAndOneThatDidMadeAPart) {
  int skipped = 0;
  for (int i = 0; i < 6; ++i) {
    const Sentence sentence = split(random_bits(400, random));
    const std::unique_ptr<Creature> whole = species->grow(join(sentence));
    const Explanation story = whole->explain();
    for (int word = 0; word < sentence.words.size(); ++word) {
      const bool acted = story.words[word].kind == WordEffect::Kind::Acted;
      const auto names_it = [&](const Part& part) {
        return part.word == word || std::ranges::count(part.shaped_by, word) > 0;
      };
      EXPECT_EQ(std::ranges::any_of(story.parts, names_it), acted);
      if (acted) continue;
      skipped += story.words[word].kind == WordEffect::Kind::Skipped ? 1 : 0;
      Sentence less = sentence;
      less.words.erase(less.words.begin() + word);
      ASSERT_EQ(scene_keys(*species->grow(join(less))), scene_keys(*whole));
    }
  }
  EXPECT_GT(skipped, 10);
}

TEST_P(EachFlatSpecies, ChildrenDifferFromTheirParentAndLayoutsFromSeedToSeed) {
  const Bits parent = species->founder(random);
  const Settings grown = scene_keys(*species->grow(parent));
  for (int i = 0; i < 20; ++i) EXPECT_NE(scene_keys(*species->grow(species->vary(parent, random))), grown);
  EXPECT_NE(scene_keys(*species->grow(parent), 2), grown);
}

TEST_P(EachFlatSpecies, StoresItsTablesAndARecording) {
  const StoredForm form = species->grow(species->founder(random))->stored_form(1);
  EXPECT_GE(form.tables.size(), 3);
  // Eight agents, or all six vehicles, at every sixth step from 0 to 30.
  EXPECT_EQ(form.recording.channels, GetParam() == "vehicle" ? 12 : 16);
  EXPECT_EQ(form.recording.values.size(), 6 * form.recording.channels);
}

TEST(FlatSpecies, AWordSetsItsTraitAndNoWordsLeaveTheDefaults) {
  const Recipe recipe = recipe_of("slime", 1);
  const Bits word = recipe.lexicon.write({.verb = recipe.lexicon.find("sense"), .trait = 1, .values = {20}});
  const std::unique_ptr<Species> slime = make_species(recipe);
  EXPECT_NEAR(std::get<double>(scene_keys(*slime->grow(word)).at("slime.sensor_offset")), 20, 29.0 / 128);
  EXPECT_EQ(std::get<double>(scene_keys(*slime->grow({})).at("slime.sensor_offset")), 9);
}

TEST(FlatSpecies, ALexiconThatItCannotReadIsRefused) {
  Recipe recipe = recipe_of("slime", 1);
  std::vector<Verb> verbs = recipe.lexicon.verbs();
  verbs.back().traits.back().value.high = 3;
  recipe.lexicon = Lexicon(verbs);
  EXPECT_THAT(refusal([&] { std::ignore = make_species(recipe); }),
              HasSubstr("'decay' must keep between 0 and 1"));
  recipe.lexicon = vehicle_lexicon();
  EXPECT_THAT(refusal([&] { std::ignore = make_species(recipe); }), HasSubstr("no verb 'eye'"));
}

}  // namespace
}  // namespace fibra
