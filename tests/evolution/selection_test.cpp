#include "evolution/selection.hpp"

#include <map>

#include "tests/support/support.hpp"

namespace fibra {
namespace {

using testing::ElementsAre;

const Axes four_columns{{{"x", "", 0, 4, 4}, {"y", "", 0, 1, 1}}};

std::vector<Id> kept(const SearchSettings& settings, std::vector<Individual> candidates, int generation = 0) {
  std::vector<Id> ids;
  for (const Individual& survivor :
       make_selection(settings, four_columns)->tell(std::move(candidates), generation))
    ids.push_back(survivor.id);
  return ids;
}

// The share of many children that each survivor, or nobody, is the parent of.
std::map<Id, double> parent_shares(const SearchSettings& settings, const std::vector<Individual>& survivors,
                                   int generation = 0) {
  constexpr int children = 10'000;
  const std::unique_ptr<Selection> selection = make_selection(settings, four_columns);
  Random random(1);
  std::map<Id, double> shares;
  for (int child = 0; child < children; ++child) {
    const Individual* parent = selection->ask(survivors, generation, child % settings.children, random);
    shares[parent == nullptr ? nobody : parent->id] += 1.0 / children;
  }
  return shares;
}

constexpr double four_deviations = 0.02;  // of a share of 10,000

TEST(Selection, ElitesKeepTheBestOfEachCellAndTheOlderOfEquals) {
  EXPECT_THAT(kept({}, {{.id = 1, .score = 5},
                        {.id = 2, .score = 5},
                        {.id = 3, .coordinates = {3.5}, .score = 1},
                        {.id = 4, .coordinates = {9}, .score = 2}}),
              ElementsAre(1, 4));
}

TEST(Selection, AYoungLineLastsForItsEraAndLongerOnlyIfItWinsACell) {
  const std::vector<Individual> candidates{{.id = 1, .score = 9},
                                           {.id = 2, .founded = 10, .score = 2},
                                           {.id = 3, .founded = 10, .score = 1},
                                           {.id = 4, .founded = 10, .coordinates = {1.5}, .score = 1}};
  EXPECT_THAT(kept({.era = 10}, candidates, 19), ElementsAre(1, 2, 4));
  EXPECT_THAT(kept({.era = 10}, candidates, 20), ElementsAre(1, 4));
  EXPECT_THAT(kept({.era = 0}, candidates, 19), ElementsAre(1, 4));
}

TEST(Selection, AnEraGivesItsShareOfChildrenToFoundersAndThenToTheirLines) {
  const SearchSettings settings{.era = 10, .young_share = 0.7F};
  const Individual old{.id = 1, .score = 9};
  EXPECT_EQ(parent_shares(settings, {old}, 9)[nobody], 0);
  EXPECT_NEAR(parent_shares(settings, {old}, 10)[nobody], 0.7, four_deviations);
  EXPECT_NEAR(parent_shares(settings, {old, {.id = 2, .founded = 10, .score = 1}}, 11)[2], 0.7,
              four_deviations);
}

TEST(Selection, LaggardsLeadAWeakColumnOrStandNextToAnEmptyOne) {
  std::vector<Individual> survivors{{.id = 1, .coordinates = {0.5}, .score = 1},
                                    {.id = 2, .coordinates = {1.5}, .score = 2},
                                    {.id = 3, .coordinates = {2.5}, .score = 3},
                                    {.id = 4, .coordinates = {3.5}, .score = 4}};
  // Two draws of four columns include a given one with this chance, and are both that one 1 time in 16.
  constexpr double drawn = 7.0 / 16;
  const SearchSettings settings{.contenders = 2, .laggard_share = 1};
  EXPECT_NEAR(parent_shares(settings, survivors)[1], drawn, four_deviations);
  EXPECT_NEAR(parent_shares({.contenders = 2, .laggard_share = 0}, survivors)[4], drawn, four_deviations);
  survivors.pop_back();
  EXPECT_NEAR(parent_shares(settings, survivors)[3], drawn + 1.0 / 16, four_deviations);
}

TEST(Selection, AgeSparesAYoungLineThatATournamentDrops) {
  const std::vector<Individual> candidates{
      {.id = 1, .score = 9}, {.id = 2, .score = 8}, {.id = 3, .founded = 7, .score = 1}};
  EXPECT_THAT(kept({.method = Method::Age, .population = 2}, candidates), ElementsAre(1, 3));
  EXPECT_THAT(kept({.method = Method::Tournament, .population = 2}, candidates), ElementsAre(1, 2));
}

TEST(Selection, AgeFoundsLinesEvenWithOneChildInAGeneration) {
  const SearchSettings settings{.method = Method::Age, .children = 1};
  EXPECT_GT(parent_shares(settings, {{.id = 1}}, 1)[nobody], 0.99);
  EXPECT_EQ(parent_shares(settings, {{.id = 1}}, 2)[nobody], 0);
}

}  // namespace
}  // namespace fibra
