pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
find_package(nlohmann_json REQUIRED)
fibra_library(exchange)
target_link_libraries(fibra_exchange PUBLIC fibra_world PRIVATE PkgConfig::yaml nlohmann_json::nlohmann_json)
