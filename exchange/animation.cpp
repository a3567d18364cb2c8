#include <algorithm>
#include <numeric>

#include "exchange/exports.hpp"
#include "exchange/glb.hpp"
#include "exchange/parts.hpp"
#include "exchange/rotation.hpp"

namespace fibra {
namespace {

constexpr int ticks_per_frame = 2;
constexpr std::size_t max_bytes = std::size_t{1} << 30;
constexpr std::size_t bytes_per_key = 40;  // a translation, a rotation and a scale

// Moves a node with a shape or a cable.
struct Follower {
  Shape shape;
  bool stretches = false;  // its mesh is 1 long
  Vector side{1, 0, 0};    // round things keep theirs from frame to frame, so that they do not seem to spin

  void record(std::span<const Point> pose, GlbNode& node) {
    const Point axis = pose[shape.to] - pose[shape.from];
    if (shape.kind == ShapeKind::Box) side = to_vector(pose[shape.side] - pose[shape.from]);
    const Rotation frame = frame_along(to_vector(axis), side);
    side = frame.x;
    // q and -q are one rotation. Players that blend the numbers need the one nearer the last frame's.
    const std::array<double, 4> q = frame.quaternion();
    const bool flip = !node.rotations.empty() &&
                      std::inner_product(q.begin(), q.end(), node.rotations.back().begin(), 0.0) < 0;
    std::ranges::transform(q, node.rotations.emplace_back().begin(),
                           [&](double part) { return flip ? -part : part; });
    node.translations.push_back(pose[shape.from] + axis * 0.5F);
    if (stretches) node.scales.push_back({1, 1, length(axis)});
  }
};

class Film {
 public:
  Film(const Structure& structure, const Brain& brain, float cable_radius) {
    for (const RigidPart& part : rigid_parts(structure)) {
      const int mesh =
          add_mesh(shape_mesh(part.shape, structure.span(part.shape)), {"bar", {0.6F, 0.02F, 0.015F, 1}});
      add_node(part.name(), mesh, {part.shape});
    }
    const Mesh thread = shape_mesh({.kind = ShapeKind::Cylinder, .radius = cable_radius}, 1);
    std::array<int, 2> meshes{-1, -1};  // of plain cables and of muscles, made when first needed
    for (int i = 0; i < structure.cables.size(); ++i) {
      const bool muscle = i < brain.muscles.size() && brain.muscles[i].active();
      int& mesh = meshes[muscle ? 1 : 0];
      if (mesh < 0) {
        mesh = add_mesh(thread, muscle ? GlbMaterial{"muscle", {0.02F, 0.3F, 1, 1}}
                                       : GlbMaterial{"cable", {0.01F, 0.05F, 0.5F, 1}});
      }
      const Cable& cable = structure.cables[i];
      add_node(fmt::format("cable_{}", i), mesh, {{ShapeKind::Cylinder, cable.from, cable.to}, true});
    }
  }

  [[nodiscard]] std::size_t bytes_per_frame() const { return followers_.size() * bytes_per_key; }

  void record(const Trial& trial) {
    scene_.times.push_back(static_cast<float>(trial.seconds()));
    for (std::size_t i = 0; i < followers_.size(); ++i) followers_[i].record(trial.pose(), scene_.nodes[i]);
    for (const Point& joint : trial.pose()) reach_ = std::max(reach_, horizontal_length(joint));
  }

  [[nodiscard]] std::string finish(const Terrain<float>& terrain) {
    const int mesh =
        add_mesh(floor_mesh(FloorGrid(terrain, 1.5F * reach_ + 1)), {"floor", {0.5F, 0.5F, 0.47F, 1}});
    scene_.nodes.push_back({"floor", mesh});
    return encode_glb(scene_);
  }

 private:
  int add_mesh(Mesh mesh, const GlbMaterial& material) {
    const auto index =
        std::ranges::find(scene_.materials, material.name, &GlbMaterial::name) - scene_.materials.begin();
    if (index == scene_.materials.size()) scene_.materials.push_back(material);
    scene_.meshes.push_back({std::move(mesh), static_cast<int>(index)});
    return static_cast<int>(scene_.meshes.size()) - 1;
  }

  void add_node(const std::string& name, int mesh, const Follower& follower) {
    scene_.nodes.push_back({name, mesh});
    followers_.push_back(follower);
  }

  GlbScene scene_;
  std::vector<Follower> followers_;  // one for each node
  float reach_ = 0;
};

}  // namespace

std::string to_glb(const Tensegrity& creature) {
  const Rules& rules = creature.rules();
  const std::unique_ptr<Trial> trial = shown_trial(creature);
  Film film(trial->structure(), creature.brain(), 0.004F * rules.body.span);
  if (film.bytes_per_frame() * (rules.trial.schedule().end / ticks_per_frame) > max_bytes) {
    refuse("this animation would pass the limit of 1 GiB; shorten it with --set task.duration=SECONDS");
  }
  film.record(*trial);
  while (!trial->done()) {
    trial->step();
    if (trial->tick() % ticks_per_frame == 0 && !trial->physics().diverged()) film.record(*trial);
  }
  return film.finish(trial->episode().terrain(0));
}

}  // namespace fibra
