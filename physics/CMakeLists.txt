pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
find_package(hwy REQUIRED CONFIG)
fibra_library(physics)
target_link_libraries(fibra_physics PUBLIC fibra_base hwy::hwy PRIVATE PkgConfig::bullet)
# A pack is a struct around one vector, which the sizeless vectors of SVE and RVV cannot be.
target_compile_definitions(fibra_physics PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
set_source_files_properties(judge.cpp PROPERTIES COMPILE_DEFINITIONS FIBRA_ARCHITECTURE="${CMAKE_SYSTEM_PROCESSOR}")
