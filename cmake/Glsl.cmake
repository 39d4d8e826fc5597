# talus_glsl(OUTPUT SOURCE) makes one compute shader from a source that includes rule files. This
# file is also the script that does it.
#
# The C preprocessor joins the files. Then the few things that the rules say in C's way are put in
# GLSL's: a pointer to const becomes a copy, any other pointer becomes `inout`, an enumeration
# becomes constants, and a cast becomes a constructor. The program adds the first lines, with the
# version, DIMENSIONS and SHAPE.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(talus_glsl output source)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_C_COMPILER}" -E -P -x c -undef -nostdinc -DGL_ES "-I${PROJECT_SOURCE_DIR}/src"
              -MD -MF "${output}.d" -MQ "${output}" "${source}" -o "${output}.joined"
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${source}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPFILE "${output}.d"
      VERBATIM)
  endfunction()
  return()
endif()

file(READ "${OUTPUT}.joined" text)
set(name "[A-Za-z_][A-Za-z0-9_]*")
set(record "[A-Z][a-z][A-Za-z]*")

while(text MATCHES "(typedef )?enum (${name} )?{([^}]*)}( ${name})?;")
  set(enumeration "${CMAKE_MATCH_0}")
  string(REPLACE "," ";" items "${CMAKE_MATCH_3}")
  set(constants "")
  if(CMAKE_MATCH_1)
    set(constants "\n#define ${CMAKE_MATCH_2}int\n")
  endif()
  set(next 0)
  foreach(item IN LISTS items)
    if(item MATCHES "(${name})( = (.*))?")
      if(CMAKE_MATCH_2)
        set(next "${CMAKE_MATCH_3}")
      endif()
      string(APPEND constants "const int ${CMAKE_MATCH_1} = ${next};\n")
      set(next "${CMAKE_MATCH_1} + 1")
    endif()
  endforeach()
  string(REPLACE "${enumeration}" "${constants}" text "${text}")
endwhile()

string(REGEX REPLACE "typedef (struct ${name} {[^}]*}) ${name};" "\\1;" text "${text}")
string(REPLACE "static inline " "" text "${text}")
string(REGEX REPLACE "const (${record}) \\*" "\\1 " text "${text}")
string(REGEX REPLACE "(${record}) \\*([a-z])" "inout \\1 \\2" text "${text}")
string(REGEX REPLACE "([(,=;{][ \n]*)[&*]([a-z])" "\\1\\2" text "${text}")
string(REPLACE "->" "." text "${text}")
string(REGEX REPLACE "\\((int|uint)\\)\\(" "\\1(" text "${text}")
string(REGEX REPLACE "\\((int|uint)\\)([A-Za-z_][A-Za-z0-9_.]*(\\[[A-Za-z]*\\])?)" "\\1(\\2)" text "${text}")
file(WRITE "${OUTPUT}" "${text}")
