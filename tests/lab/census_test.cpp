#include "lab/inspector/census.hpp"

#include <cmath>

#include "genome/variation.hpp"
#include "lab/inspector/tree_code.hpp"
#include "tests/evolution/toy.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

TEST(Census, RandomBitsMatchTheoryWithinChance) {
  const Census census = take_census(random_population(load_experiment("walk").recipe, 1), 0, 1);
  const auto check = [&](const Frequency& row) {
    EXPECT_NEAR(row.observed, row.expected, 4 * std::sqrt(row.expected / census.words));
  };
  std::ranges::for_each(census.lengths, check);
  check(census.longer);
  for (const auto& [name, row] : census.verbs) check(row);
  EXPECT_EQ(census.lengths[0].expected, 1.0 / 4);
  EXPECT_EQ(census.lengths[10].expected, 89.0 / 4096);
}

TEST(Census, CountsEveryWordOfEveryGenome) {
  const Population population{
      "two", toy_experiment().recipe, {Bits::parse("11 00 111 00 1"), Bits::parse("0101")}};
  const Census census = take_census(population, 0, 1);
  EXPECT_EQ(census.verbs[0].second.observed, 0.5);
  EXPECT_EQ(census.verbs[1].second.observed, 0.25);
  for (int length = 1; length <= 4; ++length) EXPECT_EQ(census.lengths[length].count, 1);
}

TEST(TreeCode, ReadsBackWhatItWroteAndAnyOtherBits) {
  const Lexicon lexicon = load_experiment("walk").recipe.lexicon;
  const TreeCode tree(lexicon);
  Random random(1);
  const Bits bits = random_bits(20'000, random);
  const std::vector<Meaning> meanings = tree.decode(bits);
  const Bits again = tree.encode(meanings);
  EXPECT_TRUE(bits.starts_with(again));
  EXPECT_LT(bits.size() - again.size(), 30) << "only an unfinished last word is lost";
  const double connects = std::ranges::count(meanings, lexicon.find("connect"), &Meaning::verb);
  EXPECT_NEAR(connects / meanings.size(), 0.25, 0.03);
}

TEST(FlipStudy, OnlyTheDelimiterCodeBoundsTheWordsThatOneFlipChanges) {
  const Recipe recipe = toy_experiment().recipe;
  Random random(2);
  const std::vector<Bits> genomes{random_bits(600, random), random_bits(600, random)};
  const std::vector<FlipEffects> codes = study_flips(recipe, genomes, 400, 1);
  EXPECT_LE(codes.at(0).most_words, 3);
  EXPECT_GT(codes.at(1).most_words, 3);
  EXPECT_NEAR(codes[0].score, codes[1].score, 0.01 * codes[0].score) << "both codes spell the same creatures";
}

}  // namespace
}  // namespace fibra
