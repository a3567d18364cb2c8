# The builds that scripts/sanitize and scripts/fuzz run. They need Clang.
set(FIBRA_SANITIZER "" CACHE STRING "address (with undefined behaviour and the fuzzer) or thread")

if(FIBRA_SANITIZER STREQUAL "address")
  set(sanitizer_flags -fsanitize=address,undefined -fno-sanitize-recover=all
      -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/sanitizers/ignored.txt)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
elseif(FIBRA_SANITIZER STREQUAL "thread")
  set(sanitizer_flags -fsanitize=thread)
  include_directories(BEFORE ${PROJECT_SOURCE_DIR}/tests/sanitizers/plain_threads)
  # It sees no access wider than 16 bytes, so this leaves out Highway's targets beyond SSE4.
  add_compile_definitions("HWY_BROKEN_TARGETS=(HWY_SSE4-1)")
elseif(FIBRA_SANITIZER)
  message(FATAL_ERROR "FIBRA_SANITIZER must be address or thread, not ${FIBRA_SANITIZER}")
endif()
add_compile_options(${sanitizer_flags})
add_link_options(${sanitizer_flags})
