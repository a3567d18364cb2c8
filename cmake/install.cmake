# `cmake --install`: the program, its manual and completion, the docs, and the libraries for find_package(Fibra).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Libraries outside the system's own folders, as in a conda environment, are found again after the install.
set_target_properties(fibra PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS fibra)

# The program writes its own man page and completion, so they cannot fall behind its commands.
function(fibra_install_manual form name folder)
  set(file ${PROJECT_BINARY_DIR}/manual/${name})
  install(CODE "file(MAKE_DIRECTORY [[${PROJECT_BINARY_DIR}/manual]])
    execute_process(COMMAND [[$<TARGET_FILE:fibra>]] manual ${form} OUTPUT_FILE [[${file}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder})
endfunction()
fibra_install_manual(man fibra.1 ${CMAKE_INSTALL_MANDIR}/man1)
fibra_install_manual(bash fibra ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
fibra_install_manual(zsh _fibra ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/fibra)
install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(FILES README.md DESTINATION ${doc_folder} OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${doc_folder})

get_target_property(viewer_library fibra::viewer ALIASED_TARGET)
string(REPLACE fibra_ "" viewer_name ${viewer_library})
foreach(name base genome physics embryology world evolution exchange lab ${viewer_name} cli)
  set_target_properties(fibra_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS fibra_${name} EXPORT Fibra ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/fibra
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fibra)
  get_target_property(links fibra_${name} LINK_LIBRARIES)
  list(APPEND all_links ${links})
  if(NOT name STREQUAL viewer_name)
    install(DIRECTORY ${name} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fibra FILES_MATCHING PATTERN *.hpp)
  endif()
endforeach()

# Users of the libraries link what pkg-config found for this build.
foreach(link IN LISTS all_links)
  if(link MATCHES "^PkgConfig::(.+)")
    string(APPEND pkg_config_imports "fibra_import(${link} [[${${CMAKE_MATCH_1}_LDFLAGS}]])\n")
  endif()
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Fibra)
configure_file(cmake/FibraConfig.cmake.in FibraConfig.cmake @ONLY)
write_basic_package_version_file(FibraConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/FibraConfig.cmake ${PROJECT_BINARY_DIR}/FibraConfigVersion.cmake
        DESTINATION ${package_folder})
install(EXPORT Fibra NAMESPACE Fibra:: FILE FibraTargets.cmake DESTINATION ${package_folder})

# `cpack`: a Debian package. It finds the shared libraries itself, but not what the viewer loads or starts.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Fibra project")
set(CPACK_PACKAGE_DESCRIPTION "Fibra grows bodies and controllers from bit strings, evolves them under Bullet physics,
replays the champions in 3D, and shows how a genome decodes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS openmpi-bin)
if(TARGET fibra_viewer)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "ffmpeg, fonts-dejavu-core, libegl-mesa0, libgl1-mesa-dri")
endif()
include(CPack)
