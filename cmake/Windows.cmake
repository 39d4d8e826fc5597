# What differs when MinGW builds.
if(TALUS_BUILD_PROGRAM)
  message(FATAL_ERROR "On Windows only the library builds; add -DTALUS_BUILD_PROGRAM=OFF.")
endif()

# Microsoft's printf lacks C99's formats.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)

# MinGW's isfinite and isinf are macros that trip this warning.
add_compile_options(-Wno-float-conversion)

# talus_make_dll(TARGET): it exports what the headers declare, and needs no DLL of the compiler's.
# A list does the exporting, because a mark in the objects would go into the static library too.
function(talus_make_dll target)
  file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/talus/*.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(exports "EXPORTS\n")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "\nTALUS_API [^(]*" declarations "${text}")
    list(TRANSFORM declarations REPLACE ".*[ *\n]" "")
    foreach(name IN LISTS declarations)
      string(APPEND exports "  ${name}\n")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT talus.def CONTENT "${exports}")
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/talus.def")
  target_link_options(${target} PRIVATE -static)
  set_target_properties(${target} PROPERTIES PREFIX "")
endfunction()
