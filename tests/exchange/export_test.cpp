#include <cstring>
#include <nlohmann/json.hpp>
#include <numbers>

#include "exchange/exports.hpp"
#include "exchange/mesh.hpp"
#include "exchange/model_settings.hpp"
#include "exchange/ntrt/file.hpp"
#include "exchange/ntrt_import.hpp"
#include "exchange/parts.hpp"
#include "genome/variation.hpp"
#include "tests/support/support.hpp"

namespace fibra {
namespace {

using Json = nlohmann::json;

Tensegrity grown(const Settings& settings, std::uint64_t seed) {
  Random random(seed);
  return {Recipe{settings, tensegrity_kind().lexicon(settings)}, random_bits(1024, random)};
}

Tensegrity imported(const std::string& path) {
  return grown(settings_for_model(import_ntrt(source_path(path)).structure), 1);
}

Tensegrity six_bar() { return grown({{"body.egg", std::string("six-bar")}, {"body.frozen", true}}, 1); }

// Grown bodies of several sizes, and imported ones with every kind of part.
std::vector<Tensegrity> samples() {
  std::vector<Tensegrity> all{imported("examples/prism.yaml"), imported("tests/fixtures/ntrt/crane.yaml")};
  for (std::uint64_t seed = 1; seed <= 3; ++seed)
    all.push_back(grown({{"body.max_bars", std::int64_t{15}}}, seed));
  return all;
}

void expect_same_body(const Structure& back, const Structure& body) {
  const auto expect_same_place = [&](int joint, int original) {
    EXPECT_LT(length(back.joints[joint].at - body.joints[original].at), 2e-6);
  };
  ASSERT_EQ(back.bodies.size(), body.bodies.size());
  ASSERT_EQ(back.cables.size(), body.cables.size());
  const std::vector<RigidPart> parts = rigid_parts(back);
  for (const RigidPart& original : rigid_parts(body)) {
    const auto found = std::ranges::find(parts, original.name(), &RigidPart::name);
    ASSERT_NE(found, parts.end());
    EXPECT_EQ(found->shape.kind, original.shape.kind);
    EXPECT_FLOAT_EQ(found->shape.mass, original.shape.mass);
    EXPECT_FLOAT_EQ(found->shape.radius, original.shape.radius);
    expect_same_place(found->shape.from, original.shape.from);
    expect_same_place(found->shape.to, original.shape.to);
    if (original.shape.kind == ShapeKind::Box) expect_same_place(found->shape.side, original.shape.side);
  }
  for (std::size_t i = 0; i < body.cables.size(); ++i) {
    expect_same_place(back.cables[i].from, body.cables[i].from);
    expect_same_place(back.cables[i].to, body.cables[i].to);
    EXPECT_NEAR(back.cables[i].rest_length, body.cables[i].rest_length, 2e-6);
    EXPECT_EQ(back.cables[i].stiffness, body.cables[i].stiffness);
    EXPECT_EQ(back.cables[i].damping, body.cables[i].damping);
  }
}

TEST(NtrtExport, ImportsAsTheSameBodyWithTheSameGrip) {
  const Scratch folder;
  for (const Tensegrity& creature : samples()) {
    const NtrtModel back = import_ntrt(folder.write("body.yaml", to_ntrt(creature)));
    const Structure& body = creature.body().structure;
    expect_same_body(back.structure, body);
    EXPECT_TRUE(back.notices.empty());
    EXPECT_FLOAT_EQ(
        back.structure.bodies[0].friction * Rules(settings_for_model(back.structure)).physics.friction,
        body.bodies[0].friction * creature.rules().physics.friction);
  }
}

TEST(NtrtExport, RefusesACableTiedInMidSpan) {
  Structure body = six_bar().body().structure;
  body.joints.push_back({(body.joints[0].at + body.joints[1].at) * 0.5F, 0});
  body.cables.push_back({12, 5, 0.5F, 400, 4});
  EXPECT_THAT(refusal([&] { (void)to_ntrt(grown(settings_for_model(body), 1)); }),
              HasSubstr("cable 24 is not tied"));
}

TEST(CutList, GivesTheSixBarsClosedFormsAtTheChosenScale) {
  const ntrt::Names lines = ntrt::split_at(to_cut_list(six_bar(), 0.3), '\n');
  ASSERT_EQ(lines.size(), 1 + 6 + 24);
  EXPECT_THAT(lines[0], ::testing::StartsWith("part,index,from,to,length_m,rest_length_m,tension_n,"));
  for (const std::string& line : lines)
    EXPECT_EQ(std::ranges::count(line, ','), std::ranges::count(lines[0], ','));
  const ntrt::Names bar = ntrt::split_at(lines[1], ',');  // without its empty cells
  const ntrt::Names cable = ntrt::split_at(lines[7], ',');
  const double tension = std::stod(cable[6]);
  EXPECT_NEAR(std::stod(bar[4]), 0.3, 1e-5);
  EXPECT_NEAR(std::stod(bar[7]), 0.027, 1e-6);
  EXPECT_NEAR(std::stod(cable[4]), 0.3 * 0.612372, 1e-3);
  EXPECT_NEAR(tension, 400 * (std::stod(cable[4]) - std::stod(cable[5])), 1e-3);
  EXPECT_NEAR(std::stod(bar[5]) / tension, -std::sqrt(6), 0.03);  // settling stops at 1% of a tension
}

TEST(Mesh, EnclosesItsShapesVolumeWithOutwardFaces) {
  using std::numbers::pi;
  const std::map<ShapeKind, double> volumes{{ShapeKind::Bar, pi * 0.25 * 2 + pi / 6},
                                            {ShapeKind::Cylinder, pi * 0.25 * 2},
                                            {ShapeKind::Box, 1 * 0.6 * 2},
                                            {ShapeKind::Sphere, pi / 6}};
  for (const auto& [kind, wanted] : volumes) {
    const Mesh mesh =
        shape_mesh({.kind = kind, .radius = 0.5F, .half_height = 0.3F}, kind == ShapeKind::Sphere ? 0 : 2);
    double volume = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += 3) {
      const auto corner = [&](int k) { return mesh.points[mesh.triangles[i + k]]; };
      volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
      EXPECT_GT(dot(mesh.normals[mesh.triangles[i]], corner(0)), 0);
    }
    EXPECT_NEAR(volume, wanted, 0.04 * wanted);  // facets cut the corners
  }
}

// Reads an animation as the glTF specification lays it out.
class Glb {
 public:
  explicit Glb(const std::string& bytes) {
    std::uint32_t json_size = 0;
    std::memcpy(&json_size, &bytes[12], 4);
    json_ = Json::parse(bytes.substr(20, json_size));
    buffer_ = bytes.substr(28 + json_size);
  }

  // Where a point of a node's mesh is in the scene, in the last frame.
  [[nodiscard]] Point final_place(const std::string& name, Point point) const {
    const Json& nodes = json_["nodes"];
    const auto node =
        std::ranges::find_if(nodes, [&](const Json& it) { return it["name"] == name; }) - nodes.begin();
    const std::vector<float> scale = last_key(node, "scale", {1, 1, 1});
    const std::vector<float> shift = last_key(node, "translation", {0, 0, 0});
    point = turned(last_key(node, "rotation", {0, 0, 0, 1}),
                   {point.x * scale[0], point.y * scale[1], point.z * scale[2]});
    const Json& root = nodes[json_["scenes"][0]["nodes"][0].get<int>()];
    return turned(root["rotation"], point + Point{shift[0], shift[1], shift[2]});
  }

 private:
  static Point turned(const std::vector<float>& q, Point p) {
    const Point axis{q[0], q[1], q[2]};
    return p + cross(axis, cross(axis, p) + p * q[3]) * 2.0F;
  }

  [[nodiscard]] std::vector<float> last_key(std::ptrdiff_t node, const std::string& path,
                                            std::vector<float> key) const {
    const Json& animation = json_["animations"][0];
    for (const Json& channel : animation["channels"]) {
      if (channel["target"]["node"] != node || channel["target"]["path"] != path) continue;
      const Json& accessor =
          json_["accessors"][animation["samplers"][channel["sampler"].get<int>()]["output"].get<int>()];
      const Json& view = json_["bufferViews"][accessor["bufferView"].get<int>()];
      const std::size_t end = view["byteOffset"].get<std::size_t>() + view["byteLength"].get<std::size_t>();
      std::memcpy(key.data(), &buffer_[end - 4 * key.size()], 4 * key.size());
    }
    return key;
  }

  Json json_;
  std::string buffer_;
};

TEST(Gltf, EndsWhereTheTrialEndsWithYUp) {
  const Tensegrity creature = six_bar();
  const Glb glb(to_glb(creature));
  const std::unique_ptr<Trial> trial = shown_trial(creature);
  while (!trial->done()) trial->step();
  const auto expect_on = [&](const std::string& node, float z, int joint) {
    const Point at = trial->pose()[joint];
    EXPECT_LT(length(glb.final_place(node, {0, 0, z}) - Point{at.x, at.z, -at.y}), 1e-4) << node;
  };
  expect_on("bar_2", -0.5F, 4);
  expect_on("bar_2", 0.5F, 5);
  expect_on("cable_9", -0.5F, trial->structure().cables[9].from);
  expect_on("cable_9", 0.5F, trial->structure().cables[9].to);
}

Finished run(std::vector<std::string> command) {
  command.insert(command.begin(), "env");  // which exits with 127 if the program is missing
  return Process(command).wait();
}

TEST(Gltf, PassesTheKhronosValidator) {
  if (run({"node", "-e", "require('gltf-validator')"}).exit_code != 0) {
    GTEST_SKIP() << "needs Node.js, with the npm package gltf-validator on NODE_PATH";
  }
  const std::string validate =
      R"(require('gltf-validator').validateBytes(require('fs').readFileSync(process.argv[1]))
      .then(report => console.log(JSON.stringify(report.issues))))";
  const Scratch folder;
  for (const Tensegrity& creature : {six_bar(), imported("tests/fixtures/ntrt/crane.yaml")}) {
    const Json issues =
        Json::parse(run({"node", "-e", validate, folder.write("a.glb", to_glb(creature))}).out);
    EXPECT_EQ(issues["numErrors"], 0) << issues;
    EXPECT_EQ(issues["numWarnings"], 0) << issues;
  }
}

class Mujoco : public ::testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("FIBRA_MUJOCO_PYTHON") == nullptr) {
      GTEST_SKIP() << "set FIBRA_MUJOCO_PYTHON to a Python that has the mujoco package";
    }
  }

  Json play(const Tensegrity& creature, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {std::getenv("FIBRA_MUJOCO_PYTHON"), source_path("examples/mujoco/play.py"),
                                 folder_.write("model.xml", to_mjcf(creature))});
    const Finished finished = run(flags);
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return Json::parse(finished.out);
  }

  // Without the changes of friction and stiffness that a trial makes, and an export leaves out.
  static double height_here(const Tensegrity& creature, const Brain& brain, double seconds) {
    Rules rules = creature.rules();
    rules.trial.perturbation = 0;
    Trial trial(creature.body().structure, brain, rules, 1);
    while (trial.seconds() < seconds) trial.step();
    return trial.centre().z;
  }

 private:
  Scratch folder_;
};

TEST_F(Mujoco, APassiveBodyRestsAtOurHeight) {
  for (const Tensegrity& creature : samples()) {
    const double ours = height_here(creature, {}, 12);
    EXPECT_NEAR(play(creature, {"--passive"})["height"].get<double>(), ours, 0.02 * ours) << creature.bars();
  }
}

TEST_F(Mujoco, TheGaitMovesTheBodyAsItDoesHere) {
  // It hangs, so that the two engines' contacts play no part.
  const Tensegrity creature = imported("tests/fixtures/ntrt/crane.yaml");
  const double passive = height_here(creature, {}, 1);
  const double ours = height_here(creature, creature.brain(), 1);
  ASSERT_GT(std::abs(ours - passive), 0.01);
  EXPECT_NEAR(play(creature, {"--warmup=0", "--duration=1"})["height"].get<double>(), ours,
              0.2 * std::abs(ours - passive));
}

TEST(ModelSettings, GiveAHeavilyDampedCableALongerStroke) {
  Structure body = six_bar().body().structure;
  EXPECT_NEAR(Rules(settings_for_model(body)).muscles.stroke, MuscleSettings().stroke, 0.002);
  for (Cable& cable : body.cables) cable.damping = cable.stiffness / (2 * std::numbers::pi * Brain().tempo);
  EXPECT_NEAR(Rules(settings_for_model(body)).muscles.stroke, std::sqrt(2) * MuscleSettings().stroke, 0.002);
}

TEST(ModelSettings, LetAPassiveModelComeToRest) {
  Settings settings = settings_for_model(import_ntrt(source_path("examples/prism.yaml")).structure);
  EXPECT_NEAR(Rules(settings).body.span, 0.988, 1e-3);
  settings["muscles.stroke"] = 0.0;
  settings["physics.damping"] =
      2.0;  // a prism can twist without stretching a cable, which nothing else damps
  const std::unique_ptr<Trial> trial = shown_trial(grown(settings, 1));
  while (!trial->done()) trial->step();
  EXPECT_LT(trial->physics().energy().kinetic, 1e-6);
  EXPECT_GT(trial->centre().z, 0.3);
}

}  // namespace
}  // namespace fibra
