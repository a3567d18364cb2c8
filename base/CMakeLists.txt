find_package(fmt REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
fibra_library(base)
target_link_libraries(fibra_base PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)
# From version 12.2, fmt/core.h has fmt::format only on request.
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  target_compile_definitions(fibra_base PUBLIC FMT_DEPRECATED_HEAVY_CORE)
endif()
