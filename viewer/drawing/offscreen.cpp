#include "viewer/drawing/offscreen.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "base/error.hpp"

namespace fibra::viewer {

Offscreen::Offscreen(Size size)
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr),
               [](EGLDisplay display) {
                 eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                 eglTerminate(display);
               }) {
  const auto require = [](bool done) {
    if (!done) {
      refuse("cannot draw without a display (EGL error {:#x}); install libegl-mesa0 and libgl1-mesa-dri",
             eglGetError());
    }
  };
  EGLDisplay display = display_.get();
  require(eglInitialize(display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API));

  const std::array<EGLint, 9> wanted{EGL_SURFACE_TYPE,
                                     EGL_PBUFFER_BIT,
                                     EGL_RENDERABLE_TYPE,
                                     EGL_OPENGL_BIT,
                                     EGL_BUFFER_SIZE,
                                     24,
                                     EGL_DEPTH_SIZE,
                                     24,
                                     EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  require(eglChooseConfig(display, wanted.data(), &config, 1, &found) && found == 1);

  const std::array<EGLint, 5> extent{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
  EGLSurface surface = eglCreatePbufferSurface(display, config, extent.data());
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr);
  require(surface != EGL_NO_SURFACE && eglMakeCurrent(display, surface, surface, context));
}

}  // namespace fibra::viewer
