# fibra_embed(TARGET FUNCTION FILE...) builds files into TARGET, so that the program works from any folder.
# It defines `std::span<const fibra::EmbeddedFile> fibra::FUNCTION()`; see base/embedded.hpp.
function(fibra_embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -Dsource=${source} -Dfunction=${function} "-Dfiles=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  foreach(path IN LISTS files)
    get_filename_component(name ${path} NAME)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  file(WRITE ${source} "#include <vector>\n#include \"base/embedded.hpp\"\nnamespace fibra {\n"
    "std::span<const EmbeddedFile> ${function}() {\n  static const std::vector<EmbeddedFile> files{\n${rows}  };\n"
    "  return files;\n}\n}  // namespace fibra\n")
endif()
