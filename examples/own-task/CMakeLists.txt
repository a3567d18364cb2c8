cmake_minimum_required(VERSION 3.25)
project(OwnTask LANGUAGES CXX)

find_package(Fibra 0.1 REQUIRED)
add_executable(fibra-rear rear.cpp)
target_link_libraries(fibra-rear PRIVATE Fibra::cli)
