find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(fibra_test_support STATIC ${support_sources})
fibra_compile_options(fibra_test_support)
target_link_libraries(fibra_test_support PUBLIC fibra_base GTest::gmock GTest::gtest_main)
target_compile_definitions(fibra_test_support PRIVATE
  FIBRA_PROGRAM="$<TARGET_FILE:fibra>" FIBRA_SOURCE="${PROJECT_SOURCE_DIR}")

# One program for each folder, which mirrors the library of that name.
foreach(folder base genome physics embryology world evolution exchange lab viewer cli)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources AND TARGET fibra_${folder})
    add_executable(${folder}_tests ${sources})
    fibra_compile_options(${folder}_tests)
    fibra_batch(${folder}_tests)
    # The tests' own code needs no speed, and compiles in half the time without.
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_link_libraries(${folder}_tests PRIVATE fibra_${folder} fibra_test_support)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
  endif()
endforeach()

target_sources(lab_tests PRIVATE evolution/toy.cpp)

# The worked example of docs/tasks.md.
add_executable(fibra-rear ${PROJECT_SOURCE_DIR}/examples/own-task/rear.cpp)
fibra_compile_options(fibra-rear)
target_link_libraries(fibra-rear PRIVATE fibra_cli)
add_test(NAME OwnTask.ScoresASixBarByItsHeight COMMAND fibra-rear score six-bar --set task.name=rear --trials 1)
set_tests_properties(OwnTask.ScoresASixBarByItsHeight PROPERTIES PASS_REGULAR_EXPRESSION "^0\\.8[0-9]* m ")

add_subdirectory(fuzz)
