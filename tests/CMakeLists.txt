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
    # The tests' own code needs no speed, and compiles in half the time without.
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_link_libraries(${folder}_tests PRIVATE fibra_${folder} fibra_test_support)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
  endif()
endforeach()
