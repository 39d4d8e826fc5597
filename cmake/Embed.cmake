# talus_embed(TARGET SYMBOL FILE...) compiles the files into TARGET as
# `const EmbeddedFile SYMBOL[]` (src/base/embedded.h). This file is also the script that writes it.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(talus_embed target symbol)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
    string(JOIN "|" files ${ARGN})
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DSYMBOL=${symbol}" "-DFILES=${files}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding ${symbol}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endfunction()
  return()
endif()

string(REPLACE "|" ";" files "${FILES}")
set(arrays "")
set(rows "")
set(index 0)
foreach(file IN LISTS files)
  get_filename_component(name "${file}" NAME_WLE)
  if(rows MATCHES "\"${name}\"")
    message(FATAL_ERROR "Two of the files for ${SYMBOL} are named ${name}; rename ${file}")
  endif()
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"base/embedded.h\"\n${arrays}const EmbeddedFile ${SYMBOL}[] = {\n${rows}    {0, 0, 0}};\n")
