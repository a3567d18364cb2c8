#include "exchange/ntrt_import.hpp"

#include <fstream>
#include <numbers>

#include "base/files.hpp"
#include "physics/judge.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

using std::numbers::pi;
using ::testing::AllOf;
using ::testing::ElementsAre;

// Two upright rods, 10 long and 8 apart.
const std::string posts = R"(nodes:
  a: [0, 0, 0]
  b: [0, 10, 0]
  c: [8, 0, 0]
  d: [8, 10, 0]
pair_groups:
  rod:
    - [a, b]
    - [c, d]
)";

const std::string stick = "nodes: {low: [0, 0, 0], high: [0, 4, 0]}\npair_groups: {rod: [[low, high]]}\n";

class Import : public ::testing::Test {
 protected:
  Structure read(const std::string& yaml) { return import_ntrt(folder.write("model.yaml", yaml)).structure; }
  std::string fault(const std::string& yaml) {
    return refusal([&] { read(yaml); });
  }

  Scratch folder;
};

// The place is as a file would give it.
void expect_at(const Structure& structure, int joint, float x, float y, float z) {
  const Point at = structure.joints.at(joint).at;
  EXPECT_NEAR(length(at - Point{x, -z, y} * 0.1F), 0, 1e-6) << at.x << " " << at.y << " " << at.z;
}

TEST_F(Import, ConvertsToMetresAndKeepsMassAndStiffness) {
  const Structure model = read(posts + R"(  tie: [[b, d]]
builders:
  rod: {class: tgRodInfo, parameters: {radius: 0.25, density: 2, friction: 0.6}}
  tie: {class: tgBasicActuatorInfo, parameters: {stiffness: 400, damping: 7, pretension: 800}}
)");
  expect_at(model, 3, 8, 10, 0);
  EXPECT_FLOAT_EQ(model.bodies[0].mass(), 2 * pi * 0.25 * 0.25 * 10);
  EXPECT_FLOAT_EQ(model.bodies[0].shapes[0].radius, 0.025F);
  EXPECT_FLOAT_EQ(model.bodies[0].friction, 0.6F);
  const Cable cable = model.cables.at(0);
  expect_at(model, cable.from, 0.25F, 10, 0);
  expect_at(model, cable.to, 7.75F, 10, 0);
  EXPECT_FLOAT_EQ(cable.rest_length, 0.55F);
  EXPECT_NEAR(model.tension(cable), 80, 1e-3);
  EXPECT_EQ(cable.damping, 7);
}

TEST_F(Import, AnchorsTurnAboutTheirRodOrStayOnTheNode) {
  const Structure model = read(posts + R"(  tie: [[b, d]]
builders:
  tie: {class: tgBasicActuatorInfo, parameters: {rotation: 1.5707963, moveCablePointBToEdge: false}}
)");
  expect_at(model, model.cables.at(0).from, 0, 10, -0.5F);
  EXPECT_EQ(model.cables[0].to, 3);
}

TEST_F(Import, ACableAlongItsRodShiftsByTheFormatsRule) {
  const Structure model = read(R"(nodes: {a: [0, 0, 0], b: [0, 2, 0], c: [0, 5, 0], d: [0, 7, 0]}
pair_groups: {rod: [[a, b], [c, d]], string: [[b, c]]})");
  expect_at(model, model.cables.at(0).from, 0, 2, -0.5F);  // (0, 1, 0) × (1, 0, 0)
}

TEST_F(Import, MembersFuseAtSharedPlacesButNotWhereTheyCross) {
  const Structure model = read(R"(nodes:
  {a: [0, 0, 0], b: [0, 4, 0], twin: [0, 4, 0], c: [3, 4, 0], sphere: [3, 4, 0], d: [-1, 2, 0], e: [1, 2, 0]}
pair_groups: {rod: [[a, b], [d, e]], box: [[twin, c]]})");
  ASSERT_EQ(model.bodies.size(), 2);
  EXPECT_FLOAT_EQ(model.bodies[0].mass(), pi / 4 * 4 + 4 * 3 + pi / 6);
  EXPECT_EQ(model.bar_count(), 2);
}

TEST_F(Import, ABoxIsAsWideAlongXAsItsWidthSays) {
  const Structure model = read(R"(nodes: {a: [0, 0, 0], b: [0, 0, 6]}
pair_groups: {box: [[a, b]]}
builders: {box: {class: tgBoxInfo, parameters: {width: 2, height: 0.5}}})");
  const Shape box = model.bodies.at(0).shapes.at(0);
  expect_at(model, box.side, 2, 0, 0);
  EXPECT_FLOAT_EQ(box.half_height, 0.05F);
  EXPECT_FLOAT_EQ(box.mass, 24);
}

TEST_F(Import, TheLatestBuilderWinsAndASubstructuresNameIsATag) {
  folder.write("stick.yaml",
               stick + "builders: {rod: {class: tgRodInfo, parameters: {radius: 0.1, density: 5}}}");
  const Structure model = read(R"(substructures:
  thin/thick: {path: stick.yaml, offset: [5, 0, 0]}
builders: {rod thick: {class: tgRodInfo, parameters: {radius: 1}}})");
  EXPECT_FLOAT_EQ(model.bodies.at(0).mass(), 5 * pi * 0.01 * 4);
  EXPECT_FLOAT_EQ(model.bodies.at(1).mass(), pi * 4);  // at the class's density, not the earlier builder's
}

TEST_F(Import, RotationComesBeforeScaleOffsetAndTranslationHoweverWritten) {
  folder.write("stick.yaml", stick);
  const Structure model = read(R"(substructures:
  one/two: {translation: [0, 0, 1], offset: [0, 0, 10], scale: 2, path: stick.yaml}
  one: {rotation: {axis: [0, 0, 3], angle: 90}}
  two: {rotation: {axis: [0, 0, 1], angle: 90, reference: [0, 0, 0]}})");
  expect_at(model, 0, 4, 2, 1);
  expect_at(model, 1, -4, 2, 1);
  expect_at(model, 2, 2, 0, 11);
  expect_at(model, 3, -6, 0, 11);
}

TEST_F(Import, BondsRunAlongTheirChainAndFindNodesBelowIt) {
  folder.write("stick.yaml", stick);
  folder.write("two.yaml", "substructures: {left/right: {path: stick.yaml, offset: [3, 0, 0]}}");
  const Structure model = read(R"(substructures: {a/b/c: {path: two.yaml, offset: [0, 0, 5]}}
bond_groups:
  string: {a/b/c/node_node: [[high, right.low]]}
  a/c/node_node: {rod: [[right.high, right.high]]})");
  ASSERT_EQ(model.cables.size(), 2);
  EXPECT_EQ(model.bodies.size(), 5);  // the rod welds two of the six
  EXPECT_NEAR(length(model.joints[model.cables[1].from].at - Point{0, -0.5F, 0.4F}), 0.05, 1e-6);
  EXPECT_NEAR(length(model.joints[model.cables[1].to].at - Point{0.3F, -1, 0}), 0.05, 1e-6);
}

TEST_F(Import, ANodeEdgeBondDocksAndRelacesTheSecondPart) {
  folder.write("prism.yaml", read_text(source_path("examples/prism.yaml")));
  const Structure model = read(R"(substructures:
  lower/upper: {path: prism.yaml}
  upper: {rotation: {axis: [1, 2, 3], angle: 70}, translation: [40, 0, 9]}
bond_groups:
  side:
    lower/upper/node_edge: [[head_a, foot_a/foot_b], [head_b, foot_b/foot_c], [head_c, foot_c/foot_a]]
)");
  EXPECT_EQ(model.cables.size(), 9 + 9 - 3 - 3 + 6);
  // The upper prism stands on the lower one's top, with foot_a 60° before head_a.
  EXPECT_NEAR(length(model.joints[6].at - Point{0.2598F, -0.15F, 0.8F}), 0, 1e-4);
  EXPECT_NEAR(model.joints[7].at.z, 1.6, 1e-4);
}

TEST_F(Import, ReadsTheHabitsOfPublishedFiles) {
  const Structure clean = read("nodes: {a: [-0.43, 0, 0], y: [0, 10, 0]}\npair_groups: {rod: [[a, y]]}");
  const NtrtModel untidy = import_ntrt(folder.write(
      "untidy.yaml",
      "\xEF\xBB\xBFnodes:\r\n  a:\t[-.43, 0., +0]\r\n  y: [0 ,1e1,0]\r\n\r\nbond_groups:\r\npair_groups:\r\n"
      "  rod:\r\n  - [a,y]\r\n  rdo:\r\n  - [a, y]\r\n% the end\r\nbuilders:\r\n  rod: {class: none}\r\n"));
  EXPECT_EQ(untidy.structure, clean);
  EXPECT_THAT(untidy.notices, ElementsAre(HasSubstr("untidy.yaml:11: a line that starts with %"),
                                          HasSubstr("untidy.yaml:10: no builder matches 'rdo'")));
}

TEST_F(Import, FaultsNameTheirFileAndLine) {
  folder.write("stick.yaml", stick);
  folder.write("loop.yaml", "substructures:\n  back:\n    path: ./model.yaml\n");
  const std::string two = "substructures: {p/q: {path: stick.yaml, offset: [3, 0, 0]}}\nbond_groups:\n";
  const std::string tie = posts + "  tie: [[b, d]]\nbuilders:\n  tie:\n    class: tgBasicActuatorInfo\n";
  const std::vector<std::array<std::string, 3>> cases{
      {"substructures:\n  a:\n    path: loop.yaml", "loop.yaml:3", "include cycle"},
      {"\nsubstructures:\n  a:\n    path: gone.yaml", "model.yaml:4", "gone.yaml is missing"},
      {posts + "    - [a, dd]", "model.yaml:10", "no node named 'dd'; did you mean 'd'?"},
      {posts + "    - [a, a]", "model.yaml:10", "has no length"},
      {posts + "    - [a]", "model.yaml:10", "rows of two names"},
      {posts + "  rod: []", "model.yaml:10", "'rod' is given twice"},
      {posts + "pairs: {}", "model.yaml:10", "unknown section 'pairs'"},
      {"nodes:\n  a: [1, 2]", "model.yaml:2", "three numbers"},
      {"nodes:\n  a: [1, .nan, 2]", "model.yaml:2", "needs a number"},
      {"nodes:\n  a: [1, 2, 3\n", "model.yaml:3", "not valid YAML"},
      {"# nothing\n", "model.yaml:1", "the file is empty"},
      {"# old line ends\rnodes:\r  a: [1, 2]\r", "model.yaml:3", "three numbers"},
      {"just words", "model.yaml:1", "name: value"},
      {"builders:\n  rod: {parameters: {}}", "model.yaml:2", "has no class"},
      {"builders:\n  rod: {class: tgRod}", "model.yaml:2", "unknown class 'tgRod'"},
      {tie + "    parameters: {radius: 1}", "model.yaml:14",
       "unknown tgBasicActuatorInfo parameter 'radius'"},
      {tie + "    parameters: {stiffness: 0}", "model.yaml:14", "'stiffness' needs a number from 1e-09"},
      {tie + "    parameters: {pretension: 9000}", "model.yaml:10", "rest length of -2.000"},
      {"nodes: {a: [0, 0, 0], b: [1, 0, 0]}\npair_groups: {string: [[a, b]]}", "model.yaml:2",
       "no rod, box or sphere"},
      {two + "  string: {p/r/node_node: []}", "model.yaml:3", "no substructure named 'r'"},
      {two + "  string: {p/node_node: []}", "model.yaml:3", "two substructures or more"},
      {two + "  string: {p/q/weld: []}", "model.yaml:3", "unknown bond type 'weld'"},
      {two + "  string: {rod: []}", "model.yaml:3", "one must be a tag"},
      {two + "  string: {p/q/node_edge: [[low, low/high]]}", "model.yaml:3", "three rows or more"},
      {two + "  string: {p/q/node_edge: [[low, low], [low, low], [low, low]]}", "model.yaml:3",
       "one node and one edge"},
      {two + "  string: {p/q/node_edge: [[low, low/high], [high, low/high], [low/high, low]]}",
       "model.yaml:3", "no direction"},
  };
  for (const auto& [yaml, place, cause] : cases) {
    EXPECT_THAT(fault(yaml), AllOf(HasSubstr(place + ":"), HasSubstr(cause))) << yaml;
  }
}

TEST_F(Import, RefusesModelsPastItsLimits) {
  const auto nest = [&](int depth, const std::string& names, const std::string& innermost) {
    std::string yaml = innermost;
    for (int level = 0; level < depth; ++level) {
      folder.write(fmt::format("{}.yaml", level), yaml);
      yaml = fmt::format("substructures: {{{}: {{path: {}.yaml}}}}", names, level);
    }
    return yaml;
  };
  EXPECT_EQ(read(nest(32, "a", stick)).bar_count(), 1);
  EXPECT_THAT(fault(nest(33, "a", stick)), HasSubstr("more than 32 deep"));
  EXPECT_THAT(fault(nest(10, "a/b", stick)), HasSubstr("more than 1000 rods"));
  EXPECT_THAT(fault(nest(30, "a/b/c", "nodes:")), HasSubstr("more than 50000"));
}

std::string numbered(int count, std::string_view pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i);
  return text;
}

TEST_F(Import, RefusesFilesThatAskForFarMoreWorkThanTheirSize) {
  folder.write("empty.yaml", "nodes:");
  EXPECT_THAT(
      fault("substructures:\n" + numbered(30, "  " + numbered(400, "a/") + "{}: {{path: empty.yaml}}\n")),
      HasSubstr("too many substructures and bonds side by side"));
  EXPECT_THAT(fault("builders:\n  a: &b {class: tgRodInfo" + numbered(250, ", k{}: 1") + "}\n" +
                    numbered(250, "  b{}: *b\n")),
              HasSubstr("more than 50000"));
  EXPECT_THAT(fault(posts + "  ? " + std::string(1025, 'x') + "\n  : [[a, c]]"),
              HasSubstr("model.yaml:10: 'xxx"));
  EXPECT_THAT(fault(posts + "  " + numbered(17, "t{} ") + ": [[a, c]]"), HasSubstr("more than 16 tags"));
  EXPECT_THAT(fault(stick + std::string(4 << 20, '\n')), HasSubstr("4 MiB"));
}

TEST_F(Import, TakesAThousandSubstructuresInAChainOfBonds) {
  folder.write("stick.yaml", stick);
  std::string yaml = "substructures:\n";
  for (int i = 0; i < 1000; ++i)
    yaml += fmt::format("  s{0}: {{path: stick.yaml, translation: [{0}0, 0, 0]}}\n", i);
  yaml += "bond_groups:\n  string:\n";
  for (int i = 1; i < 1000; ++i) yaml += fmt::format("    s{}/s{}/node_node: [[low, high]]\n", i - 1, i);
  const Structure model = read(yaml);
  EXPECT_EQ(model.bar_count(), 1000);
  EXPECT_EQ(model.cables.size(), 999);
}

// Bullet treats the two bodies of a contact differently when only one is a compound.
TEST_F(Import, ARodComesToRestOnFusedRodsWhicheverIsListedFirst) {
  const std::string nodes =
      R"(nodes: {a: [-5, 5, -3], b: [5, 5, -3], c: [5, 5, 3], d: [-5, 5, 3], e: [0, 6.2, -5], f: [0, 6.2, 5]}
builders: {rack: {class: tgRodInfo, parameters: {density: 0}}}
)";
  for (const std::string pairs :
       {"rod: [[e, f]], rack: [[a, b], [b, c], [c, d]]", "rack: [[a, b], [b, c], [c, d]], rod: [[e, f]]"}) {
    const Structure model = read(fmt::format("{}pair_groups: {{{}}}", nodes, pairs));
    Judge judge(model, {model.pose()}, {});
    for (int tick = 0; tick < ticks_per_second; ++tick) judge.tick();
    EXPECT_NEAR(centre_of_mass<float>(judge.pose(), model.mass_shares()).z, 0.6, 0.003) << pairs;
  }
}

TEST(PublishedModels, GiveTheirKnownCounts) {
  std::ifstream table(source_path("../shared/ntrt-counts.tsv"));
  if (!table) GTEST_SKIP() << "NTRTsim's own files are not beside this checkout";
  std::string line;
  std::getline(table, line);
  int files = 0;
  for (; std::getline(table, line); ++files) {
    SCOPED_TRACE(line);
    const std::string path = source_path("../shared/ntrt-yaml/" + line.substr(0, line.find('\t')));
    if (line.find("refused") != std::string::npos) {
      const bool missing = line.find("missing") != std::string::npos;
      EXPECT_THAT(refusal([&] { (void)import_ntrt(path); }), HasSubstr(missing ? "is missing" : "-0.660"));
      continue;
    }
    const Structure model = import_ntrt(path).structure;
    int boxes = 0;
    for (const RigidBody& body : model.bodies)
      boxes += std::ranges::count(body.shapes, ShapeKind::Box, &Shape::kind);
    EXPECT_THAT(line,
                HasSubstr(fmt::format("\t{}\t{}\t{}\t", model.bar_count(), model.cables.size(), boxes)));
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace fibra
