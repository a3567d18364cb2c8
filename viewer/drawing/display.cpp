#include "viewer/drawing/display.hpp"

#include <backends/imgui_impl_opengl2.h>
#include <imgui.h>

#include <osgViewer/Viewer>

#include "base/error.hpp"
#include "viewer/drawing/offscreen.hpp"
#include "viewer/drawing/scene_graph.hpp"
#include "viewer/gui/style.hpp"

namespace fibra::viewer {
namespace {

using Event = osgGA::GUIEventAdapter;

std::optional<Input> input_of(const Event& event) {
  const int held = event.getModKeyMask();
  Input input{.x = event.getX(),
              .y = event.getY(),
              .key = event.getKey(),
              .shift = (held & Event::MODKEY_SHIFT) != 0,
              .control = (held & Event::MODKEY_CTRL) != 0,
              .alt = (held & Event::MODKEY_ALT) != 0};
  if (event.getButton() == Event::RIGHT_MOUSE_BUTTON) input.button = Input::Button::Right;
  if (event.getButton() == Event::MIDDLE_MOUSE_BUTTON) input.button = Input::Button::Middle;
  if (event.getScrollingMotion() == Event::SCROLL_UP) input.notches = 1;
  if (event.getScrollingMotion() == Event::SCROLL_DOWN) input.notches = -1;
  static const std::map<Event::EventType, Input::Kind> kinds{
      {Event::MOVE, Input::Kind::Move},       {Event::DRAG, Input::Kind::Move},
      {Event::PUSH, Input::Kind::Press},      {Event::DOUBLECLICK, Input::Kind::Press},
      {Event::RELEASE, Input::Kind::Release}, {Event::SCROLL, Input::Kind::Scroll},
      {Event::KEYDOWN, Input::Kind::KeyDown}, {Event::KEYUP, Input::Kind::KeyUp}};
  const auto kind = kinds.find(event.getEventType());
  if (kind == kinds.end()) return std::nullopt;
  input.kind = kind->second;
  return input;
}

void read_pixels(Image& image) {
  const std::size_t row = 3 * image.size.width;
  image.rgb.resize(row * image.size.height);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, image.size.width, image.size.height, GL_RGB, GL_UNSIGNED_BYTE, image.rgb.data());
  for (char *top = image.rgb.data(), *bottom = top + image.rgb.size() - row; top < bottom;
       top += row, bottom -= row) {
    std::swap_ranges(top, top + row, bottom);
  }
}

// Draws the panels over the finished scene, just before it is shown.
struct Finisher : osg::GraphicsContext::SwapCallback {
  Image* copy = nullptr;

  void swapBuffersImplementation(osg::GraphicsContext* context) override {
    osg::State& state = *context->getState();
    state.unbindVertexBufferObject();
    state.unbindElementBufferObject();
    state.disableAllVertexArrays();
    state.setActiveTextureUnit(0);
    state.setClientActiveTextureUnit(0);
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    if (copy != nullptr) read_pixels(*copy);
    context->swapBuffersImplementation();
  }
};

osg::ref_ptr<osgViewer::GraphicsWindow> open_window(Size size) {
  require_display();
  const osg::ref_ptr<osg::GraphicsContext::Traits> traits = new osg::GraphicsContext::Traits;
  traits->readDISPLAY();
  traits->setUndefinedScreenDetailsToDefaultScreen();
  traits->width = size.width;
  traits->height = size.height;
  traits->windowName = "Fibra";
  traits->windowDecoration = true;
  traits->doubleBuffer = true;
  osg::ref_ptr<osgViewer::GraphicsWindow> window =
      dynamic_cast<osgViewer::GraphicsWindow*>(osg::GraphicsContext::createGraphicsContext(traits));
  if (!window) refuse("the display has no OpenGL; install libgl1-mesa-dri, or use `fibra render`");
  return window;
}

}  // namespace

struct Display::Parts {
  std::optional<Offscreen> offscreen;
  SceneGraph scene;
  osg::ref_ptr<osgViewer::GraphicsWindow> window;
  osgViewer::Viewer viewer;
  osg::ref_ptr<Finisher> finisher = new Finisher;
  std::deque<Input> queue;
  bool closed = false;
  double idle_seconds = 0;
};

Display::Display(Kind kind, Size size) : parts_(std::make_unique<Parts>()) {
  osgViewer::Viewer& viewer = parts_->viewer;
  if (kind == Kind::Window) {
    parts_->window = open_window(size);
  } else {
    parts_->offscreen.emplace(size);
    parts_->window = new osgViewer::GraphicsWindowEmbedded(0, 0, size.width, size.height);
  }
  parts_->window->setSwapCallback(parts_->finisher);
  viewer.getCamera()->setGraphicsContext(parts_->window);
  viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
  viewer.setReleaseContextAtEndOfFrameHint(false);
  viewer.setSceneData(parts_->scene.root());
  viewer.realize();
  parts_->window->makeCurrent();

  ImGui::CreateContext();
  // Text keeps its share of a rendered picture, down to what can be read, and grows with a large window.
  const float scale = std::min(size.height / 720.0F, size.width / 1000.0F);
  set_style(kind == Kind::Window ? std::max(1.0F, scale / 1.3F) : std::max(0.7F, scale));
  map_editing_keys();
  ImGui_ImplOpenGL2_Init();
}

Display::~Display() {
  ImGui_ImplOpenGL2_Shutdown();
  ImGui::DestroyContext();
}

std::vector<Input> Display::begin_frame(double elapsed_seconds) {
  osgGA::EventQueue::Events events;
  parts_->window->checkEvents();
  parts_->window->getEventQueue()->takeEvents(events);
  parts_->idle_seconds = events.empty() ? parts_->idle_seconds + elapsed_seconds : 0;
  for (const auto& any : events) {
    const Event& event = *any->asGUIEventAdapter();
    if (event.getEventType() == Event::CLOSE_WINDOW) parts_->closed = true;
    if (const auto input = input_of(event)) parts_->queue.push_back(*input);
  }
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = ImVec2(size().width, size().height);
  io.DeltaTime = std::max(static_cast<float>(elapsed_seconds), 1e-4F);
  ImGui_ImplOpenGL2_NewFrame();
  return begin_gui_frame(parts_->queue);
}

void Display::end_frame(const Sketch& sketch, osg::Node* extra, Image* copy) {
  ImGui::Render();
  if (copy != nullptr) copy->size = size();
  parts_->finisher->copy = copy;
  parts_->scene.show(sketch, extra, *parts_->viewer.getCamera());
  parts_->viewer.advance();
  parts_->viewer.updateTraversal();
  parts_->viewer.renderingTraversals();
}

Size Display::size() const {
  return {parts_->window->getTraits()->width, parts_->window->getTraits()->height};
}

bool Display::closed() const { return parts_->closed; }

double Display::idle_seconds() const { return parts_->idle_seconds; }

void Display::set_title(const std::string& title) {
  if (title != parts_->window->getWindowName()) parts_->window->setWindowName(title);
}

}  // namespace fibra::viewer
