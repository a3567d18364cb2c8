#include "world/flat/mould/tubes.hpp"

#include <gtest/gtest.h>

#include "world/flat/mould/streaming.hpp"

namespace fibra {
namespace {

// The corners of a square of side 60, whose spanning tree is 180 long.
const std::vector<Disc> corners{{20.5, 20.5, 2}, {80.5, 20.5, 2}, {80.5, 80.5, 2}, {20.5, 80.5, 2}};
const Rows three_sides{{18, 18, 83, 23}, {78, 18, 83, 83}, {18, 78, 83, 83}};

Mask mask_of(Rows rectangles, const Rows& more = {}) {
  Mask mask(120, 100);
  rectangles.insert(rectangles.end(), more.begin(), more.end());
  mask.add_rectangles(rectangles);
  return mask;
}

TEST(Tubes, ATreeIsShortAndSurvivesNoCut) {
  const NetworkSurvey tree = survey_network(mask_of(three_sides), corners);
  EXPECT_EQ(tree.linked, 1);
  EXPECT_NEAR(tree.length_ratio, 1, 0.02);
  EXPECT_NEAR(tree.mean_path, (3 * 60 + 2 * 120 + 180) / 6.0, 2);
  EXPECT_EQ(tree.cuts_survived, 0);
  EXPECT_NEAR(tree.score(), 0.25, 0.01);
}

TEST(Tubes, ARingIsLongerAndSurvivesEveryCut) {
  const NetworkSurvey ring = survey_network(mask_of(three_sides, {{18, 18, 23, 83}}), corners);
  EXPECT_NEAR(ring.length_ratio, 4.0 / 3, 0.02);
  EXPECT_NEAR(ring.mean_path, (4 * 60 + 2 * 120) / 6.0, 2);
  EXPECT_EQ(ring.cuts_survived, 1);
  EXPECT_NEAR(ring.score(), 0.75, 0.02);
}

TEST(Tubes, ASpurToASiteIsFatalAndADeadEndOnlyCostsLength) {
  const Mask tubes = mask_of(three_sides, {{18, 18, 23, 83}, {80, 48, 113, 53}});
  std::vector<Disc> sites = corners;
  EXPECT_EQ(survey_network(tubes, sites).cuts_survived, 1);
  EXPECT_NEAR(survey_network(tubes, sites).length_ratio, 270.0 / 180, 0.03);
  sites.push_back({110.5, 50.5, 2});
  EXPECT_NEAR(survey_network(tubes, sites).cuts_survived, 240.0 / 270, 0.01);
}

TEST(Tubes, NeitherNoTubesNorAFloodScores) {
  EXPECT_EQ(survey_network(mask_of({}), corners).score(), 0);
  EXPECT_EQ(survey_network(mask_of({three_sides[0]}), corners).linked, 1.0 / 6);
  EXPECT_LT(survey_network(mask_of({{0, 0, 120, 100}}), corners).score(), 0.05);
}

TEST(Mask, RectanglesReadBackAsTheSameCells) {
  Mask mask(60, 50);
  for (int i = 0; i < 30; ++i)
    mask.paint({draw_between(-5, 65, 1, i), draw_between(-5, 55, 2, i), draw_between(0, 9, 3, i)}, i % 3 > 0);
  Mask again(60, 50);
  again.add_rectangles(mask.rectangles());
  EXPECT_GT(mask.count(), 300);
  EXPECT_TRUE(again == mask);
}

TEST(Streaming, FluxDividesBetweenTwoRoutesAsKirchhoffSays) {
  // A ring one block wide. The sites are 12 blocks apart along the bottom, and 36 the other way.
  Mask walls(52, 52);
  walls.add_rectangles({{4, 4, 48, 48}});
  const std::vector<Disc> sites{{2, 2, 1}, {50, 2, 1}};
  const Streaming streaming(walls, std::vector<float>(walls.cells.size(), 1), sites, 0);
  double bottom = 0;
  double top = 0;
  for (int i = 0; i < 40'000; ++i) {
    const Streaming::Place place = streaming.place(draw(1, i, 0));
    ASSERT_EQ(walls.at(place.column, place.row), 0);
    if (place.column >= 4 && place.column < 48) ++(place.row < 4 ? bottom : top);
  }
  EXPECT_NEAR(bottom / top, 3, 0.2);
}

}  // namespace
}  // namespace fibra
