cmake_minimum_required(VERSION 3.25)
project(Fibra VERSION 0.1.0 DESCRIPTION "A lab for evolving tensegrity creatures and small agents" LANGUAGES CXX)

option(FIBRA_TESTS "Build the tests and benchmarks" OFF)
option(FIBRA_BATCHES "Compile sources in batches; turn it off for quick edits" ON)
option(FIBRA_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/library.cmake)
include(cmake/embed.cmake)
find_package(PkgConfig REQUIRED)

# Each folder depends only on those before it.
add_subdirectory(base)
add_subdirectory(genome)
add_subdirectory(physics)
add_subdirectory(embryology)
add_subdirectory(world)
add_subdirectory(evolution)
add_subdirectory(exchange)
add_subdirectory(lab)
add_subdirectory(viewer)
add_subdirectory(cli)
include(cmake/install.cmake)

if(FIBRA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
