find_package(nlohmann_json REQUIRED)
fibra_library(lab)
fibra_batch(fibra_lab)
target_link_libraries(fibra_lab PUBLIC fibra_evolution fibra_exchange nlohmann_json::nlohmann_json)

# conda-forge and Homebrew have neither stb nor D3. Without them, only pages, and PNG or JPEG in scenes, are refused.
pkg_check_modules(stb IMPORTED_TARGET stb)
if(stb_FOUND)
  target_link_libraries(fibra_lab PRIVATE PkgConfig::stb)
  set_source_files_properties(scene/scene_picture.cpp PROPERTIES COMPILE_DEFINITIONS FIBRA_STB)
endif()

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.json ${PROJECT_SOURCE_DIR}/examples/*.fibra)
fibra_embed(fibra_lab example_files ${examples})

# Pages work offline, so each carries its scripts, its styles, and D3 with its licence.
set(d3_from_npm ${PROJECT_SOURCE_DIR}/node_modules/d3)
find_file(D3_SCRIPT d3.min.js PATHS /usr/share/javascript/d3 ${d3_from_npm} DOC "D3 3.5, from libjs-d3")
find_file(D3_LICENCE NAMES copyright LICENSE PATHS /usr/share/doc/libjs-d3 ${d3_from_npm} NO_DEFAULT_PATH
          DOC "D3's licence")
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS *.js *.css)
if(D3_SCRIPT AND D3_LICENCE)
  configure_file(${D3_LICENCE} d3-licence.txt COPYONLY)
  list(APPEND page_files ${D3_SCRIPT} ${CMAKE_CURRENT_BINARY_DIR}/d3-licence.txt)
else()
  message(STATUS "Building without HTML pages: D3 3.5 was not found; see docs/install.md")
endif()
fibra_embed(fibra_lab page_files ${page_files})
