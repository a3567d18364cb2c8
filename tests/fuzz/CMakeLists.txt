# Every build compiles the fuzzer, so that it cannot fall behind. Only the `address` preset can link it.
add_library(fibra_fuzz_readers OBJECT readers.cpp)
fibra_compile_options(fibra_fuzz_readers)
target_compile_options(fibra_fuzz_readers PRIVATE -O0)
target_link_libraries(fibra_fuzz_readers PUBLIC fibra_lab)

if(FIBRA_SANITIZER STREQUAL "address")
  add_executable(fibra-fuzz)
  target_link_libraries(fibra-fuzz PRIVATE fibra_fuzz_readers -fsanitize=fuzzer)
  # The engines are left out: the fuzzer would learn little from them, and tracing slows them several times.
  foreach(name base genome embryology evolution exchange lab)
    target_compile_options(fibra_${name} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()
