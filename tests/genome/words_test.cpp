#include "genome/words.hpp"

#include <numbers>

#include "genome/variation.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

std::vector<std::string> words_of(const Bits& genome) {
  std::vector<std::string> texts;
  for (const Bits& word : split(genome).words) texts.push_back(word.text());
  return texts;
}

Bits bits_of(unsigned value, int size) {
  Bits bits;
  for (int i = 0; i < size; ++i) bits.push_back(((value >> i) & 1U) != 0);
  return bits;
}

TEST(Words, AreCutAtEachDoubleZeroFromTheLeft) {
  EXPECT_THAT(words_of(Bits::parse("001010010101010011100110101101")),
              testing::ElementsAre("", "101", "1010101", "111", "110101101"));
  EXPECT_THAT(words_of(Bits::parse("1 000 10")), testing::ElementsAre("1", "01"));
}

TEST(Words, JoinUndoesSplitForEveryShortString) {
  for (int size = 0; size <= 12; ++size) {
    for (unsigned value = 0; value < 1U << size; ++value)
      ASSERT_EQ(join(split(bits_of(value, size))), bits_of(value, size));
  }
}

TEST(Words, OfEachLengthNumberAsFibonacciSays) {
  for (int size = 0; size <= 14; ++size) {
    std::uint64_t count = 0;
    for (unsigned value = 0; value < 1U << size; ++value) count += is_word(bits_of(value, size)) ? 1 : 0;
    EXPECT_EQ(possible_words(size), count) << size;
  }
  EXPECT_EQ(possible_words(10), 89);
}

TEST(Words, TurnUpInRandomBitsAsTheirLengthSays) {
  Random random(1);
  const std::vector<std::string> words = words_of(random_bits(600'000, random));
  for (const std::string word : {"", "1", "01", "101", "0111"}) {
    const double expected =
        word_probability(static_cast<int>(word.size())) * static_cast<double>(words.size());
    EXPECT_NEAR(std::ranges::count(words, word), expected, 4 * std::sqrt(expected)) << word;
  }
}

TEST(Words, OneFlipChangesAtMostThree) {
  Random random(2);
  for (int i = 0; i < 2000; ++i) {
    Bits genome = random_bits(64, random);
    const std::vector<std::string> before = words_of(genome);
    genome.flip(random.below(64));
    const std::vector<std::string> after = words_of(genome);
    const auto head = std::ranges::mismatch(before, after);
    const auto tail = std::mismatch(before.rbegin(), std::make_reverse_iterator(head.in1), after.rbegin(),
                                    std::make_reverse_iterator(head.in2));
    // A run of zeros is a row of empty words, which mean nothing and which a flip may shift.
    const auto real = [](const std::string& word) { return !word.empty(); };
    ASSERT_LE(std::count_if(head.in1, tail.first.base(), real), 3);
    ASSERT_LE(std::count_if(head.in2, tail.second.base(), real), 3);
  }
}

TEST(Tails, NarrowByTheGoldenRatio) {
  constexpr double lower = 1 / std::numbers::phi;
  EXPECT_DOUBLE_EQ(tail_value(Bits(), 0), 0.5);
  EXPECT_DOUBLE_EQ(tail_value(Bits::parse("1"), 0), lower / 2);
  EXPECT_DOUBLE_EQ(tail_value(Bits::parse("01"), 0), (1 + lower) / 2);
  EXPECT_DOUBLE_EQ(tail_value(Bits::parse("011"), 0), lower + (1 - lower) * lower / 2);
}

TEST(Bits, ParseSkipsWhiteSpaceAndNamesAnyOtherCharacter) {
  EXPECT_EQ(Bits::parse(" 10\r\n\t1 ").text(), "101");
  EXPECT_THAT(refusal([] { static_cast<void>(Bits::parse("10\n1x", "g.txt")); }),
              HasSubstr("g.txt:2:2: found 'x'"));
  EXPECT_EQ(Bits::parse(std::string(max_genome_bits, '1')).size(), max_genome_bits);
  EXPECT_THAT(refusal([] { static_cast<void>(Bits::parse(std::string(max_genome_bits + 1, '1'))); }),
              HasSubstr("1048576"));
}

// Every stored run depends on these streams. A Boost that draws otherwise must not go unnoticed.
TEST(Random, DrawsArePinned) {
  Random random(42, 1, 2, 3);
  EXPECT_EQ(random.bits(), 7172888227286111194U);
  EXPECT_EQ(random.below(1000), 606U);
}

TEST(Random, TheBellHasMeanZeroAndVarianceOne) {
  Random random(3);
  double sum = 0;
  double squares = 0;
  constexpr int count = 40'000;
  for (int i = 0; i < count; ++i) {
    const double x = random.bell();
    sum += x;
    squares += x * x;
  }
  EXPECT_NEAR(sum / count, 0, 0.02);  // four standard errors
  EXPECT_NEAR(squares / count, 1, 0.03);
}

}  // namespace
}  // namespace fibra
