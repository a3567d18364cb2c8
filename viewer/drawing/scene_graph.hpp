#pragma once

#include <osg/Camera>
#include <osg/Group>

#include "viewer/drawing/sketch.hpp"

namespace fibra::viewer {

// The OpenSceneGraph nodes that draw a sketch.
class SceneGraph {
 public:
  SceneGraph();

  [[nodiscard]] osg::Node* root() { return root_; }

  // The sketch must stay as it is until the frame is drawn. `extra` may be null.
  void show(const Sketch& sketch, osg::Node* extra, osg::Camera& camera);

 private:
  const Layers* layers_ = nullptr;
  osg::ref_ptr<osg::Group> root_;
  osg::ref_ptr<osg::Group> extra_;
  osg::ref_ptr<osg::Node> floor_;
};

}  // namespace fibra::viewer
