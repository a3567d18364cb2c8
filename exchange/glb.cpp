#include "exchange/glb.hpp"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>
#include <numbers>

namespace fibra {
namespace {

using Json = nlohmann::json;

static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");

// OpenGL's names for these, which glTF borrows.
constexpr int unsigned_int = 5125;
constexpr int float_number = 5126;
constexpr int vertex_buffer = 34962;
constexpr int index_buffer = 34963;

template <class Value>
std::string_view bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

std::string words(const std::vector<std::uint32_t>& values) { return std::string(bytes_of(values)); }

class Encoder {
 public:
  explicit Encoder(const GlbScene& scene) {
    json_["asset"] = {{"version", "2.0"}, {"generator", "Fibra"}};
    for (const GlbMaterial& material : scene.materials) {
      const Json look{{"baseColorFactor", material.colour}, {"metallicFactor", 0}, {"roughnessFactor", 0.6}};
      add("materials", {{"name", material.name}, {"pbrMetallicRoughness", look}});
    }
    for (const GlbMesh& mesh : scene.meshes) add_mesh(mesh);
    times_ = add_accessor(bytes_of(scene.times), scene.times.size(), "SCALAR");
    bound(times_, {scene.times.front()}, {scene.times.back()});
    const float half_root = std::numbers::sqrt2_v<float> / 2;
    Json root{{"name", "fibra"}, {"rotation", std::array{-half_root, 0.0F, 0.0F, half_root}}};
    for (const GlbNode& node : scene.nodes) root["children"].push_back(add_node(node));
    json_["scene"] = add("scenes", {{"nodes", Json::array({add("nodes", root)})}});
    add("animations", animation_);
    add("buffers", {{"byteLength", buffer_.size()}});
  }

  // A header, then two chunks, each with its length and type.
  [[nodiscard]] std::string file() const {
    std::string text = json_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto size = [](const std::string& bytes) { return static_cast<std::uint32_t>(bytes.size()); };
    return "glTF" + words({2, 28 + size(text) + size(buffer_), size(text)}) + "JSON" + text +
           words({size(buffer_)}) + std::string("BIN\0", 4) + buffer_;
  }

 private:
  std::size_t add(const char* list, const Json& item) {
    json_[list].push_back(item);
    return json_[list].size() - 1;
  }

  std::size_t add_accessor(std::string_view bytes, std::size_t count, const char* type, int target = 0) {
    Json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (target != 0) view["target"] = target;
    buffer_ += bytes;
    return add("accessors", {{"bufferView", add("bufferViews", view)},
                             {"componentType", target == index_buffer ? unsigned_int : float_number},
                             {"count", count},
                             {"type", type}});
  }

  void bound(std::size_t accessor, const std::vector<float>& least, const std::vector<float>& most) {
    json_["accessors"][accessor]["min"] = least;
    json_["accessors"][accessor]["max"] = most;
  }

  void add_mesh(const GlbMesh& painted) {
    const Mesh& mesh = painted.mesh;
    const std::size_t points = add_accessor(bytes_of(mesh.points), mesh.points.size(), "VEC3", vertex_buffer);
    std::vector<float> least;
    std::vector<float> most;
    for (const auto axis : {&Point::x, &Point::y, &Point::z}) {
      const auto [low, high] = std::ranges::minmax(mesh.points, {}, axis);
      least.push_back(low.*axis);
      most.push_back(high.*axis);
    }
    bound(points, least, most);
    const std::size_t normals =
        add_accessor(bytes_of(mesh.normals), mesh.normals.size(), "VEC3", vertex_buffer);
    const std::size_t indices =
        add_accessor(bytes_of(mesh.triangles), mesh.triangles.size(), "SCALAR", index_buffer);
    const Json primitive{{"attributes", {{"POSITION", points}, {"NORMAL", normals}}},
                         {"indices", indices},
                         {"material", painted.material}};
    add("meshes", {{"primitives", Json::array({primitive})}});
  }

  // Its first frame is also the node's pose at rest.
  template <class Value>
  void add_track(std::size_t node, const char* path, const std::vector<Value>& values) {
    if (values.empty()) return;
    const auto first = std::bit_cast<std::array<float, sizeof(Value) / sizeof(float)>>(values.front());
    json_["nodes"][node][path] = first;
    const std::size_t output =
        add_accessor(bytes_of(values), values.size(), first.size() == 3 ? "VEC3" : "VEC4");
    const Json target{{"node", node}, {"path", path}};
    animation_["channels"].push_back({{"sampler", animation_["samplers"].size()}, {"target", target}});
    animation_["samplers"].push_back({{"input", times_}, {"output", output}});
  }

  std::size_t add_node(const GlbNode& node) {
    const std::size_t index = add("nodes", {{"name", node.name}, {"mesh", node.mesh}});
    add_track(index, "translation", node.translations);
    add_track(index, "rotation", node.rotations);
    add_track(index, "scale", node.scales);
    return index;
  }

  Json json_;
  Json animation_{{"name", "trial"}};
  std::string buffer_;
  std::size_t times_ = 0;  // an accessor
};

}  // namespace

std::string encode_glb(const GlbScene& scene) { return Encoder(scene).file(); }

}  // namespace fibra
