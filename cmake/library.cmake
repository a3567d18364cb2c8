# Fused multiply-add and fast-math would make results depend on the CPU, so every target turns them off.
function(fibra_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target}
    PUBLIC -ffp-contract=off -fno-math-errno
    PRIVATE -Wall -Wextra -Wshadow -Wno-sign-compare -Wno-missing-field-initializers
            $<$<BOOL:${FIBRA_WERROR}>:-Werror>)
endfunction()

# Makes the library fibra_NAME from every source file in and below the current folder.
function(fibra_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(fibra_${name} STATIC ${sources})
  target_include_directories(fibra_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  fibra_compile_options(fibra_${name})
endfunction()

# Compiles a target's files in batches. Where most of the time goes into the same large headers, that makes a
# clean build and clang-tidy several times faster. A name that is private to a file must then be unique in the target.
function(fibra_batch target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FIBRA_BATCHES} UNITY_BUILD_BATCH_SIZE 12)
endfunction()
