# Each source file is one program: build/bench/NAME.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  fibra_compile_options(bench_${name})
  target_link_libraries(bench_${name} PRIVATE fibra_evolution)
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()
