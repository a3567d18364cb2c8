#include "embryology/growth.hpp"

#include <numbers>

#include "embryology/explain.hpp"
#include "embryology/pilot_growth.hpp"
#include "embryology/stored_body.hpp"
#include "embryology/wiring.hpp"
#include "genome/variation.hpp"
#include "physics/geometry.hpp"
#include "physics/portable_math.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

const Lexicon lexicon = tensegrity_lexicon({}, {});

Bits word(Act act, std::array<double, max_arguments> values = {}) {
  Meaning meaning = meaning_of(lexicon, act);
  meaning.values = values;
  return lexicon.write(meaning);
}

Structure egg(Egg kind, float span = 1) {
  return grow_body({}, lexicon, {.span = span, .egg = kind}).body.structure;
}

std::vector<Point> net_forces(const Structure& structure) {
  std::vector<Point> forces(structure.joints.size());
  for (const Cable& cable : structure.cables) {
    const Point pull =
        unit(structure.joints[cable.to].at - structure.joints[cable.from].at) * structure.tension(cable);
    forces[cable.from] += pull;
    forces[cable.to] -= pull;
  }
  return forces;
}

// Negative, since the cables press it together.
float bar_force(const Structure& structure, int bar) {
  return -dot(net_forces(structure)[2 * bar],
              unit(structure.joints[2 * bar + 1].at - structure.joints[2 * bar].at));
}

TEST(SixBar, SettlesIntoItsClosedForm) {
  const Structure six = egg(Egg::SixBar);
  ASSERT_EQ(six.cables.size(), 24);
  for (const Cable& cable : six.cables) EXPECT_NEAR(six.length(cable), 0.612372, 1e-4);
  for (int bar = 0; bar < 6; ++bar)
    EXPECT_NEAR(bar_force(six, bar) / six.tension(six.cables[0]), -std::sqrt(6), 2e-3);
  const std::vector<Point> ends = six.pose();
  for (int i = 0; i < 12; i += 4)
    EXPECT_NEAR(segment_distance(ends[i], ends[i + 1], ends[i + 2], ends[i + 3]), 0.5, 1e-4);
}

// Of a prism whose triangles are these joints; each bar has one end in each.
void expect_prism(const Structure& prism, std::array<int, 3> foot) {
  const std::vector<Point> at = prism.pose();
  Point low{};
  Point high{};
  for (const int joint : foot) {
    low += at[joint] * (1 / 3.0F);
    high += at[joint ^ 1] * (1 / 3.0F);
  }
  const float cosine = dot(unit(at[foot[0]] - low), unit(at[foot[0] ^ 1] - high));
  EXPECT_NEAR(std::acos(cosine) * 180 / std::numbers::pi, 120 + 30, 0.1);

  const auto on_foot = [&](int joint) { return std::ranges::count(foot, joint) > 0; };
  std::array<double, 2> densities{};  // summed over the six triangle cables, and over the sides
  for (const Cable& cable : prism.cables)
    densities.at(on_foot(cable.from) != on_foot(cable.to)) += prism.tension(cable) / prism.length(cable);
  const double triangle = densities[0] / 6;
  EXPECT_NEAR(densities[1] / 3 / triangle, std::sqrt(3), 5e-3);
  EXPECT_NEAR(bar_force(prism, 0) / triangle, -std::sqrt(3), 5e-3);
}

TEST(Prism, TwistsByThirtyDegreesWithItsClosedFormForces) { expect_prism(egg(Egg::Prism), {0, 2, 4}); }

TEST(ThreeBar, RelaxesFromThreeCrossedBarsIntoThePrism) {
  const Structure three = egg(Egg::ThreeBar);
  ASSERT_EQ(three.cables.size(), 12);
  expect_prism(three, {0, 2, 5});
}

TEST(Growth, ADoubledBarWeighsEightTimesAsMuch) {
  EXPECT_FLOAT_EQ(egg(Egg::SixBar).bodies[0].mass(), 1);
  EXPECT_FLOAT_EQ(egg(Egg::SixBar, 2).bodies[0].mass(), 8);
}

TEST(Growth, ABodyLiesOnThreeJointsWithItsCentreAboveTheOrigin) {
  const Structure six = egg(Egg::SixBar);
  EXPECT_EQ(std::ranges::count_if(six.joints,
                                  [](const Joint& joint) { return std::abs(joint.at.z - 0.02) < 1e-4; }),
            3);
  EXPECT_NEAR(horizontal_length(centre_of_mass<float>(six.pose(), six.mass_shares())), 0, 1e-5);
}

TEST(Growth, GrowWordsStopAtThreeNotches) {
  const Embryo embryo = grow_body(join({std::vector(5, word(Act::Grow, {4, 1}))}), lexicon, {});
  const Structure& body = embryo.body.structure;
  EXPECT_NEAR(body.span(body.bodies[4].shapes[0]), 1.03 * 1.03 * 1.03, 1e-4);
  EXPECT_EQ(embryo.effects[2].text, "bar 4 of brick 0 grows 3%");
  EXPECT_EQ(embryo.effects[3].kind, WordEffect::Kind::Skipped);
}

TEST(Growth, ABudTradesTwoTrianglesForTwelveCablesAndOwnsItsParts) {
  const Body body = grow_body(join({{Bits(), word(Act::Bud, {3, 0})}}), lexicon, {}).body;
  EXPECT_EQ(body.structure.cables.size(), 24 + 9 - 6 + 12);
  EXPECT_THAT(body.bar_words, testing::ElementsAre(-1, -1, -1, -1, -1, -1, 1, 1, 1));
  EXPECT_EQ(std::ranges::count(body.cable_words, 1), 9 - 3 + 12);
}

TEST(Growth, ABudWithNoRoomTakesItsWordsWithIt) {
  const Bits climb = word(Act::Climb);
  const Bits bud = word(Act::Bud, {3, 0});
  const Embryo plain = grow_body(join({{bud, climb}}), lexicon, {});
  const Embryo crowded =
      grow_body(join({{bud, climb, bud, word(Act::Grow, {whole_brick, 1}), climb}}), lexicon, {});
  EXPECT_EQ(crowded.body.structure, plain.body.structure);
  EXPECT_THAT(crowded.effects[2].text, HasSubstr("face 3 of brick 0 is taken"));
}

TEST(Growth, ABraceAddsOneCableBetweenBricks) {
  const Body body = grow_body(join({{word(Act::Bud, {3, 1}), word(Act::Brace, {0, 0})}}), lexicon, {}).body;
  ASSERT_EQ(body.cable_words.back(), 1);
  EXPECT_GE(body.structure.cables.back().from, 12);
  EXPECT_LT(body.structure.cables.back().to, 12);
}

TEST(Wiring, WordsOnOneCableAddAsPhasorsUpToAFullStroke) {
  const auto muscle = [](double second_phase) {
    const Embryo embryo = shape_body(
        join({{word(Act::Connect, {5, 0.1}), word(Act::Connect, {5, second_phase})}}), lexicon, {});
    return grow_brain(embryo.genes, embryo.body, {}).muscles[5];
  };
  EXPECT_NEAR(std::hypot(muscle(0.6).cosine, muscle(0.6).sine), 0,
              0.06);  // each phase is within 1/128 of a turn
  EXPECT_NEAR(std::hypot(muscle(0.3).cosine, muscle(0.3).sine), 1, 1e-6);
  EXPECT_NEAR(turns_of(muscle(0.3).cosine, muscle(0.3).sine), 0.2, 0.01);
}

TEST(Wiring, AReplicaHasItsOriginalsMusclesWithALag) {
  const Embryo embryo = shape_body(
      join({{word(Act::Bud, {0, 0}), word(Act::Connect, {2, 0.1}), word(Act::Replicate, {7, 0.25})}}),
      lexicon, {});
  ASSERT_EQ(embryo.body.bricks.size(), 3);
  const Muscle copy = grow_brain(embryo.genes, embryo.body, {}).muscles[embryo.body.bricks[2].cables[2]];
  EXPECT_NEAR(turns_of(copy.cosine, copy.sine), 0.35, 0.01);
}

TEST(Pilot, WordsChooseItsKindAndPlaceItsSensors) {
  Embryo embryo =
      shape_body(join({{word(Act::TuneController, {1}), word(Act::Bud, {0, 0}), word(Act::Sensor, {2, 3})}}),
                 lexicon, {});
  grow_pilot(embryo, lexicon, {.controllers = {Controller::Physarum, Controller::Slime}});
  EXPECT_EQ(embryo.pilot->controller, Controller::Slime);
  EXPECT_THAT(embryo.pilot->sensors, testing::ElementsAre(0, 1, 12 + 3));
  EXPECT_EQ(embryo.effects[2].text, "middle feeler sits on end 1 of bar 7");
}

TEST(Growth, NearlyAllRandomGenomesSettleTautAndBalanced) {
  Random random(1);
  constexpr int count = 10'000;
  int taut = 0;
  int largest = 0;
  for (int i = 0; i < count; ++i) {
    const Body body = grow_body(random_bits(i % 2 == 0 ? 1024 : 256, random), lexicon, {}).body;
    const Structure& structure = body.structure;
    largest = std::max(largest, structure.bar_count());
    ASSERT_GE(structure.bar_count(), 3);
    if (!body.failure.empty()) continue;
    taut += std::ranges::all_of(structure.cables,
                                [&](const Cable& cable) { return structure.tension(cable) > 0; })
                ? 1
                : 0;
    if (i % 100 != 0) continue;
    float most = 0;
    for (const Cable& cable : structure.cables) most = std::max(most, structure.tension(cable));
    const std::vector<Point> forces = net_forces(structure);
    for (std::size_t end = 0; end < forces.size(); end += 2)
      ASSERT_LT(length(forces[end] + forces[end + 1]), 0.02 * most);
  }
  RecordProperty("taut", taut);
  EXPECT_GE(taut, 0.95 * count);
  EXPECT_EQ(largest, 36);
}

TEST(Growth, AWordThatDidNotActCanBeDeleted) {
  const auto develop = [](const Sentence& sentence) {
    Embryo embryo = shape_body(join(sentence), lexicon, {});
    grow_pilot(embryo, lexicon, {.controllers = {Controller::Vehicle, Controller::Slime}});
    Brain brain = grow_brain(embryo.genes, embryo.body, {});
    const Explanation explanation = explain_growth(embryo, brain);
    for (Muscle& muscle : brain.muscles) muscle.word = muscle.active() ? 0 : from_egg;
    return std::tuple(embryo.body.structure, brain, embryo.pilot, explanation);
  };
  Random random(2);
  for (int i = 0; i < 12; ++i) {
    const Sentence sentence = split(random_bits(1500, random));
    const auto [structure, brain, pilot, explanation] = develop(sentence);
    for (std::size_t index = 0; index < sentence.words.size(); ++index) {
      if (explanation.words[index].kind != WordEffect::Kind::Skipped) continue;
      Sentence shorter = sentence;
      shorter.words.erase(shorter.words.begin() + static_cast<std::ptrdiff_t>(index));
      const auto [same_structure, same_brain, same_pilot, unused] = develop(shorter);
      ASSERT_TRUE(same_structure == structure && same_brain == brain && same_pilot == pilot)
          << explanation.words[index].text;
    }
  }
}

TEST(Growth, TheLongestUniformGenomesGrow) {
  for (const char bit : {'0', '1'}) {
    const Body body = grow_body(Bits::parse(std::string(max_genome_bits, bit)), lexicon, {}).body;
    EXPECT_EQ(body.structure.bar_count(), 6);
    EXPECT_EQ(body.failure, "");
  }
}

TEST(StoredBody, ComesBackExactlyAndIsCheckedOnTheWayIn) {
  Random random(3);
  const Structure body = grow_body(random_bits(2000, random), lexicon, {}).body.structure;
  Settings tables = store_structure(body, "egg");
  EXPECT_EQ(load_structure(tables, "egg"), body);
  std::get<Rows>(tables["egg.cables"])[0][1] = 999;
  EXPECT_THAT(refusal([&] { static_cast<void>(load_structure(tables, "egg")); }), HasSubstr("no joint 999"));
}

}  // namespace
}  // namespace fibra
