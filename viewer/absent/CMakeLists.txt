fibra_library(absent_viewer)
target_link_libraries(fibra_absent_viewer PUBLIC fibra_base)
target_compile_definitions(fibra_absent_viewer PRIVATE FIBRA_MISSING_PACKAGES="${missing}")
