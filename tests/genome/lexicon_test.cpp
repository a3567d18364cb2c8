#include "genome/lexicon.hpp"

#include "genome/variation.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

Lexicon small_lexicon() {
  return Lexicon({{"paint",
                   Bits::parse("11"),
                   Stage::Brain,
                   {{"wall", 36}, {"coat", 3}, {.name = "hue", .cyclic = true}}},
                  {"stop", Bits::parse("01"), Stage::Body},
                  {"set",
                   Bits::parse("011"),
                   Stage::Brain,
                   {},
                   {{{.name = "heat", .low = -5, .high = 30}}, {{"door", 2}, Stage::Body}}}});
}

TEST(Lexicon, AWrittenWordReadsBackWithItsPicksAndItsAmount) {
  const Lexicon lexicon = small_lexicon();
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const Meaning meaning = random_meaning(lexicon, i % 3, random);
    const Bits word = lexicon.write(meaning);
    ASSERT_TRUE(is_word(word));
    const Meaning back = lexicon.read(word);
    ASSERT_EQ(back.verb, meaning.verb);
    ASSERT_EQ(back.trait, meaning.trait);
    int index = 0;
    for (const Argument& argument : lexicon.arguments(meaning)) {
      ASSERT_NEAR(back.values.at(index), meaning.values.at(index),
                  argument.count > 0 ? 0 : (argument.high - argument.low) / 128);
      ++index;
    }
  }
}

TEST(Lexicon, AVerbWithNoTailIsJustOneWord) {
  const Lexicon lexicon = small_lexicon();
  EXPECT_EQ(lexicon.verb_name(lexicon.read(Bits::parse("01"))), "stop");
  EXPECT_EQ(lexicon.verb_name(lexicon.read(Bits::parse("0101"))), "silent");
}

TEST(Lexicon, SharesMatchRandomBits) {
  const Lexicon lexicon = small_lexicon();
  Random random(2);
  const std::vector<Bits> words = split(random_bits(300'000, random)).words;
  for (int verb = 0; verb < 3; ++verb) {
    const auto count =
        std::ranges::count_if(words, [&](const Bits& word) { return lexicon.read(word).verb == verb; });
    EXPECT_NEAR(static_cast<double>(count) / static_cast<double>(words.size()), lexicon.share(verb), 0.008);
  }
}

TEST(Lexicon, AClashNamesBothVerbs) {
  const std::string message = refusal([] {
    Lexicon({{"a", Bits::parse("11"), Stage::Body, {{"n", 2}}}, {"b", Bits::parse("111")}});
  });
  EXPECT_THAT(message, HasSubstr("111 could be 'a' (prefix 11) or 'b' (prefix 111)"));
}

TEST(Variation, ANudgeKeepsThePicks) {
  const Lexicon lexicon = small_lexicon();
  Random random(3);
  for (int i = 0; i < 500; ++i) {
    const Meaning before = random_meaning(lexicon, 0, random);
    const Meaning after = lexicon.read(lexicon.write(nudged(lexicon, before, 0.2, random)));
    ASSERT_EQ(after.pick(0), before.pick(0));
    ASSERT_EQ(after.pick(1), before.pick(1));
    ASSERT_NE(after.values[2], before.values[2]);
  }
}

TEST(Variation, AChangeToOneStageLeavesTheOthersWords) {
  const Lexicon lexicon = small_lexicon();
  const auto body_words = [&](const Bits& genome) {
    std::vector<Bits> words = split(genome).words;
    std::erase_if(words, [&](const Bits& word) {
      return lexicon.read(word).silent() || lexicon.stage(lexicon.read(word)) != Stage::Body;
    });
    return words;
  };
  Random random(4);
  const Bits genome = random_bits(400, random);
  Sentence sentence = split(genome);
  for (int i = 0; i < 200; ++i) mutate_words(sentence, lexicon, Stage::Brain, random);
  EXPECT_NE(join(sentence), genome);
  EXPECT_EQ(body_words(join(sentence)), body_words(genome));
}

TEST(Variation, CrossoverCutsBetweenWords) {
  Random random(5);
  const Bits first = join({std::vector(10, Bits::parse("11"))});
  const Bits second = join({std::vector(10, Bits::parse("01"))});
  for (int i = 0; i < 50; ++i) {
    ASSERT_THAT(crossover(first, second, random).text(), testing::MatchesRegex("(1100)*(0100)*"));
    ASSERT_EQ(crossover(first, second, random).size(), first.size());
  }
}

TEST(Variation, ABitMutationAlwaysChangesTheGenome) {
  Random random(6);
  Bits genome;
  for (int i = 0; i < 300; ++i) {
    const Bits child = mutate_bits(genome, random);
    ASSERT_NE(child, genome);
    genome = child;
  }
}

}  // namespace
}  // namespace fibra
