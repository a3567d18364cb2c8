// Binary glTF 2.0: a flat scene of meshes, some of them animated.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "exchange/mesh.hpp"

namespace fibra {

struct GlbMaterial {
  std::string name;
  std::array<float, 4> colour;  // linear red, green, blue and alpha
};

struct GlbMesh {
  Mesh mesh;
  int material = 0;
};

// Each track is empty, or has a value for every frame.
struct GlbNode {
  std::string name;
  int mesh = 0;
  std::vector<Point> translations;
  std::vector<std::array<float, 4>> rotations;  // x, y, z, w
  std::vector<Point> scales;
};

// With Z up. A root node turns it to glTF's Y up.
struct GlbScene {
  std::vector<GlbMaterial> materials;
  std::vector<GlbMesh> meshes;
  std::vector<GlbNode> nodes;
  std::vector<float> times;  // s, of each frame
};

[[nodiscard]] std::string encode_glb(const GlbScene& scene);

}  // namespace fibra
