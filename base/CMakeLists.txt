find_package(fmt REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
fibra_library(base)
target_link_libraries(fibra_base PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)
