find_package(SQLite3 REQUIRED)
find_package(cereal REQUIRED)
find_package(tomlplusplus REQUIRED)
fibra_library(evolution)
target_link_libraries(fibra_evolution PUBLIC fibra_world
  PRIVATE SQLite::SQLite3 cereal::cereal tomlplusplus::tomlplusplus)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/*.toml)
fibra_embed(fibra_evolution preset_files ${presets})
