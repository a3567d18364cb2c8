find_package(nlohmann_json REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
fibra_library(lab)
target_link_libraries(fibra_lab PRIVATE PkgConfig::stb)
target_link_libraries(fibra_lab PUBLIC fibra_evolution fibra_exchange nlohmann_json::nlohmann_json)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.json ${PROJECT_SOURCE_DIR}/examples/*.fibra)
fibra_embed(fibra_lab example_files ${examples})

# Pages work offline, so each carries its scripts, its styles, and D3 with its licence.
find_file(D3_SCRIPT d3.min.js PATHS /usr/share/javascript/d3 DOC "D3 3.5, from libjs-d3" REQUIRED)
find_file(D3_LICENCE copyright PATHS /usr/share/doc/libjs-d3 NO_DEFAULT_PATH DOC "D3's licence" REQUIRED)
configure_file(${D3_LICENCE} d3-licence.txt COPYONLY)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS *.js *.css)
fibra_embed(fibra_lab page_files ${page_files} ${D3_SCRIPT} ${CMAKE_CURRENT_BINARY_DIR}/d3-licence.txt)
