# A cluster node can do without the viewer: `view` and `render` then say what is missing.
option(FIBRA_VIEWER "Build the viewer, if its packages are installed" ON)

pkg_check_modules(osg QUIET IMPORTED_TARGET openscenegraph-osgViewer)
pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui stb)
pkg_check_modules(egl QUIET IMPORTED_TARGET egl gl x11)
find_path(FIBRA_FONT_FOLDER DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF)

set(missing)
if(NOT osg_FOUND)
  list(APPEND missing libopenscenegraph-dev)
endif()
if(NOT imgui_FOUND)
  list(APPEND missing libimgui-dev)
endif()
if(NOT egl_FOUND)
  list(APPEND missing libegl-dev)
endif()
if(NOT FIBRA_FONT_FOLDER)
  list(APPEND missing fonts-dejavu-core)
endif()
list(JOIN missing " " missing)

if(missing OR NOT FIBRA_VIEWER)
  message(STATUS "Building without the viewer (FIBRA_VIEWER: ${FIBRA_VIEWER}; missing packages: ${missing})")
  add_subdirectory(absent)
  add_library(fibra::viewer ALIAS fibra_absent_viewer)
  return()
endif()
add_subdirectory(absent EXCLUDE_FROM_ALL)

fibra_library(viewer)
fibra_batch(fibra_viewer)
add_library(fibra::viewer ALIAS fibra_viewer)
set_source_files_properties(absent/absent.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_link_libraries(fibra_viewer PUBLIC fibra_lab PkgConfig::imgui PRIVATE PkgConfig::osg PkgConfig::egl)
target_compile_definitions(fibra_viewer PRIVATE FIBRA_FONT_FOLDER="${FIBRA_FONT_FOLDER}")

file(GLOB shaders CONFIGURE_DEPENDS drawing/shaders/*)
fibra_embed(fibra_viewer shader_files ${shaders})

# X11's macros, such as None, would spoil the files after these in a batch.
set_source_files_properties(
  drawing/display.cpp drawing/offscreen.cpp gui/input.cpp window/desktop.cpp window/window.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
