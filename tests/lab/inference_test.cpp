#include "lab/report/inference.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "base/hash.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

using Values = std::vector<double>;

Values counting(int count, double from) {
  Values values(count);
  std::iota(values.begin(), values.end(), from);
  return values;
}

double wins(const Values& first, const Values& second) {
  double u = 0;
  for (const double a : first) {
    for (const double b : second) u += a > b ? 1 : a == b ? 0.5 : 0;
  }
  return u;
}

// The definition: the share of all splits of the values whose U is as far from its mean.
double p_by_every_split(const Values& first, const Values& second) {
  Values all = first;
  all.insert(all.end(), second.begin(), second.end());
  const double middle = first.size() * second.size() / 2.0;
  double extreme = 0;
  double splits = 0;
  for (unsigned mask = 0; mask < 1U << all.size(); ++mask) {
    if (std::popcount(mask) != first.size()) continue;
    std::array<Values, 2> sides;
    for (std::size_t i = 0; i < all.size(); ++i) sides.at(mask >> i & 1U).push_back(all[i]);
    ++splits;
    if (std::abs(wins(sides[1], sides[0]) - middle) >= std::abs(wins(first, second) - middle)) ++extreme;
  }
  return extreme / splits;
}

TEST(RankSum, SamplesThatDoNotOverlapGetTheSmallestPossibleP) {
  const RankSum test = rank_sum(counting(10, 100), counting(10, 0));
  EXPECT_DOUBLE_EQ(test.p, 2.0 / 184'756);  // two of the C(20, 10) splits
  EXPECT_EQ(test.u, 100);
  EXPECT_EQ(test.a, 1);
  EXPECT_TRUE(test.exact);
}

TEST(RankSum, AgreesWithCountingEverySplitWhenValuesTie) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    std::array<Values, 2> samples;
    for (std::size_t side = 0; side < 2; ++side) {
      for (std::size_t i = 0; i <= draw(seed, side, 99) % 6; ++i)
        samples.at(side).push_back(draw(seed, side, i) % 5);
    }
    const RankSum test = rank_sum(samples[0], samples[1]);
    EXPECT_EQ(test.u, wins(samples[0], samples[1])) << seed;
    EXPECT_NEAR(test.p, p_by_every_split(samples[0], samples[1]), 1e-12) << seed;
  }
}

TEST(RankSum, LargeSamplesFollowTheTextbookNormalApproximation) {
  const Values first = counting(40, 7.5);
  const Values second = counting(40, 0);
  const double z = (wins(first, second) - 800 - 0.5) / std::sqrt(40 * 40 * 81 / 12.0);
  const RankSum test = rank_sum(first, second);
  EXPECT_FALSE(test.exact);
  EXPECT_NEAR(test.p, std::erfc(z / std::sqrt(2)), 1e-12);
  EXPECT_EQ(rank_sum(Values(40, 1), Values(40, 1)).p, 1);
}

TEST(Holm, ScalesEachPByTheTestsLeftAndNeverLetsThemFall) {
  EXPECT_THAT(holm_adjusted(Values{0.04, 0.01, 0.03, 0.6, 0.7}),
              ::testing::Pointwise(::testing::DoubleNear(1e-12), Values{0.12, 0.05, 0.12, 1, 1}));
}

// A resample's median is at most the k-th of 11 values with chance P(Binomial(11, k/11) ≥ 6). That is 0.007
// for k = 2 and 0.051 for k = 3, so the 2.5% point is the third value.
TEST(MedianBootstrap, EndsAtTheRanksThatTheBinomialLawGives) {
  const Band band = MedianBootstrap(11).band({11, 1, 10, 2, 9, 3, 8, 4, 7, 5, 6});
  EXPECT_EQ(band.median, 6);
  EXPECT_EQ(band.low, 3);
  EXPECT_EQ(band.high, 9);
}

TEST(MedianBootstrap, CoversTheTrueMedianAboutAsOftenAsItClaims) {
  const MedianBootstrap bootstrap(20);
  int covered = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Values sample(20);
    for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = draw_between(-1, 1, seed, i);
    const Band band = bootstrap.band(sample);
    covered += band.low <= 0 && band.high >= 0 ? 1 : 0;
  }
  EXPECT_NEAR(covered / 500.0, 0.95, 0.035);
}

}  // namespace
}  // namespace fibra
