find_package(Boost 1.74 REQUIRED CONFIG)
fibra_library(genome)
target_link_libraries(fibra_genome PUBLIC fibra_base PRIVATE Boost::headers)
