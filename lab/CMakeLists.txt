find_package(nlohmann_json REQUIRED)
fibra_library(lab)
target_link_libraries(fibra_lab PUBLIC fibra_evolution nlohmann_json::nlohmann_json)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.json ${PROJECT_SOURCE_DIR}/examples/*.fibra)
fibra_embed(fibra_lab example_files ${examples})
