find_package(TBB REQUIRED)
fibra_library(world)
target_link_libraries(fibra_world PUBLIC fibra_embryology TBB::tbb)
