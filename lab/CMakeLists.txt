find_package(nlohmann_json REQUIRED)
fibra_library(lab)
target_link_libraries(fibra_lab PUBLIC fibra_evolution nlohmann_json::nlohmann_json)
