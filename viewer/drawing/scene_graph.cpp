#include "viewer/drawing/scene_graph.hpp"

#include <algorithm>
#include <osg/BlendFunc>
#include <osg/Depth>
#include <osg/Drawable>
#include <osg/Program>

#include "base/embedded.hpp"

namespace fibra {
std::span<const EmbeddedFile> shader_files();
}

namespace fibra::viewer {
namespace {

osg::Vec3 vector_of(Point point) { return {point.x, point.y, point.z}; }

// Draws one layer straight from the sketch's memory, since all of it changes in every frame.
template <class Vertex>
class LayerDrawable : public osg::Drawable {
 public:
  LayerDrawable(const Layers* const& layers, Quads<Vertex> Layers::*layer) : layers_(layers), layer_(layer) {
    setSupportsDisplayList(false);
    setCullingActive(false);
  }

  void drawImplementation(osg::RenderInfo& info) const override {
    const Quads<Vertex>& quads = layers_->*layer_;
    if (quads.empty()) return;
    const Vertex& first = quads[0][0];
    osg::State& state = *info.getState();
    state.unbindVertexBufferObject();
    state.disableAllVertexArrays();
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    const auto coordinates = [&](int unit, const float* values) {
      state.setClientActiveTextureUnit(unit);
      glEnableClientState(GL_TEXTURE_COORD_ARRAY);
      glTexCoordPointer(3, GL_FLOAT, sizeof first, values);
    };
    state.setClientActiveTextureUnit(0);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof first, &first.at);
    glEnableClientState(GL_COLOR_ARRAY);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof first, &first.colour);
    if constexpr (std::is_same_v<Vertex, LitVertex>) {
      coordinates(2, &first.facing.x);
      coordinates(1, &first.tilt.x);
    }
    coordinates(0, &first.u);
    glDrawArrays(GL_QUADS, 0, static_cast<GLsizei>(4 * quads.size()));
    glPopClientAttrib();
  }

 private:
  const Layers* const& layers_;
  Quads<Vertex> Layers::*layer_;
};

osg::ref_ptr<osg::Program> program(std::string_view fragment_shader) {
  const auto source = [](std::string_view name) {
    return std::string(std::ranges::find(shader_files(), name, &EmbeddedFile::name)->bytes);
  };
  const std::string version = "#version 120\n";
  osg::ref_ptr<osg::Program> linked = new osg::Program;
  linked->addShader(new osg::Shader(osg::Shader::VERTEX, version + source("quad.vert")));
  linked->addShader(
      new osg::Shader(osg::Shader::FRAGMENT, version + source("common.glsl") + source(fragment_shader)));
  return linked;
}

template <class Value>
void set_uniform(osg::StateSet& state, const std::string& name, const Value& value) {
  const auto type = std::is_same_v<Value, float> ? osg::Uniform::FLOAT : osg::Uniform::FLOAT_VEC3;
  state.getOrCreateUniform(name, type)->set(value);
}

}  // namespace

SceneGraph::SceneGraph() : root_(new osg::Group), extra_(new osg::Group) {
  osg::StateSet& shared = *root_->getOrCreateStateSet();
  shared.setMode(GL_LIGHTING, osg::StateAttribute::OFF);
  shared.setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  shared.setAttributeAndModes(new osg::BlendFunc);
  set_uniform(shared, "sun", vector_of(towards_sun));

  const auto add = [&](osg::Node* node, osg::Program* shaders) {
    osg::StateSet* state = node->getOrCreateStateSet();
    state->setRenderBinDetails(static_cast<int>(root_->getNumChildren()), "RenderBin");
    if (shaders != nullptr) state->setAttribute(shaders);
    root_->addChild(node);
    return state;
  };
  const osg::ref_ptr<osg::Program> flat = program("flat.frag");
  floor_ = new LayerDrawable(layers_, &Layers::floor);
  add(new LayerDrawable(layers_, &Layers::sky), flat);
  add(floor_, program("floor.frag"))->setMode(GL_BLEND, osg::StateAttribute::OFF);
  add(extra_, nullptr);
  add(new LayerDrawable(layers_, &Layers::marks), flat);
  // Solids' rims blend with whatever is behind them, so they come after all that is opaque.
  const osg::ref_ptr<osg::Program> lit = program("lit.frag");
  for (const bool rims : {false, true}) {
    osg::StateSet& state = *add(new LayerDrawable(layers_, &Layers::solids), lit);
    state.setAttributeAndModes(new osg::Depth(osg::Depth::LEQUAL, 0, 1, !rims));
    set_uniform(state, "rims", rims ? 1.0F : 0.0F);
  }
  add(new LayerDrawable(layers_, &Layers::lines), flat)
      ->setAttributeAndModes(new osg::Depth(osg::Depth::LEQUAL, 0, 1, false));
}

void SceneGraph::show(const Sketch& sketch, osg::Node* extra, osg::Camera& camera) {
  layers_ = &sketch.layers();
  extra_->removeChildren(0, extra_->getNumChildren());
  if (extra != nullptr) extra_->addChild(extra);

  const Lens& lens = sketch.lens();
  const Backdrop& backdrop = sketch.backdrop();
  const osg::Vec3 haze = osg::Vec3(backdrop.haze.red, backdrop.haze.green, backdrop.haze.blue) / 255;
  osg::StateSet& shared = *root_->getStateSet();
  set_uniform(shared, "eye", vector_of(lens.eye));
  set_uniform(shared, "focus", vector_of(lens.view.focus));
  set_uniform(shared, "haze", haze);
  set_uniform(shared, "tile", backdrop.tile);
  set_uniform(shared, "visibility", 5 * lens.view.distance);
  // A flat floor hides nothing, so that joints that sink into the darwin floor stay in sight.
  floor_->getStateSet()->setMode(
      GL_DEPTH_TEST, is_flat(backdrop.terrain) ? osg::StateAttribute::OFF : osg::StateAttribute::ON);

  const float pixel = lens.near() / lens.focal_length;
  camera.setClearColor({haze, 1});
  camera.setViewport(0, 0, lens.frame.width, lens.frame.height);
  camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  camera.setCullingMode(osg::CullSettings::NO_CULLING);
  camera.setProjectionMatrixAsFrustum(-lens.middle.x * pixel, (lens.frame.width - lens.middle.x) * pixel,
                                      (lens.middle.y - lens.frame.height) * pixel, lens.middle.y * pixel,
                                      lens.near(), lens.far());
  camera.setViewMatrixAsLookAt(vector_of(lens.eye), vector_of(lens.view.focus), vector_of(lens.up));
}

}  // namespace fibra::viewer
