find_package(CLI11 REQUIRED)
fibra_library(cli)
target_link_libraries(fibra_cli PUBLIC fibra_lab PRIVATE fibra::viewer CLI11::CLI11)
target_compile_definitions(fibra_cli PRIVATE FIBRA_VERSION="${PROJECT_VERSION}")

add_executable(fibra main.cpp)
fibra_compile_options(fibra)
target_link_libraries(fibra PRIVATE fibra_cli)
set_target_properties(fibra PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
