// Stands in for the viewer in a build without it.
#include "base/error.hpp"
#include "viewer/viewer.hpp"

namespace fibra::viewer {
namespace {

[[noreturn]] void refuse_viewer() {
  constexpr std::string_view missing = FIBRA_MISSING_PACKAGES;
  if (missing.empty()) {
    refuse(
        "this build has no viewer; build again with -DFIBRA_VIEWER=ON, which needs libopenscenegraph-dev, "
        "libimgui-dev, libegl-dev and fonts-dejavu-core");
  }
  refuse("this build has no viewer; install {} and build again", missing);
}

}  // namespace

Visit view(const Request& /*request*/, Size /*size*/) { refuse_viewer(); }

Rendered render(const Request& /*request*/, const Shoot& /*shoot*/, const Progress& /*progress*/) {
  refuse_viewer();
}

void require_display() { refuse_viewer(); }

void watch(const std::filesystem::path& /*run*/) { refuse_viewer(); }

}  // namespace fibra::viewer
