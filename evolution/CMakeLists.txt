find_package(SQLite3 REQUIRED)
find_package(cereal REQUIRED)
find_package(tomlplusplus REQUIRED)
fibra_library(evolution)
target_link_libraries(fibra_evolution PUBLIC fibra_world
  PRIVATE SQLite::SQLite3 cereal::cereal tomlplusplus::tomlplusplus)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/*.toml)
fibra_embed(fibra_evolution preset_files ${presets})

option(FIBRA_MPI "Spread runs over MPI ranks, if an MPI is found" ON)
if(FIBRA_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(FIBRA_MPI AND MPI_CXX_FOUND)
  target_compile_definitions(fibra_evolution PRIVATE FIBRA_MPI)
  target_link_libraries(fibra_evolution PRIVATE MPI::MPI_CXX)
endif()
