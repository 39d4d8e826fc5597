# The libraries that Talus links, for the web or for Windows. scripts/source-libraries unpacks their
# sources in SOURCES. Each gets a .pc file, so that Talus's own build finds them as it does a system's.
cmake_minimum_required(VERSION 3.21)
project(talus_libraries LANGUAGES C)

if(EMSCRIPTEN)
  include(../WebFlags.cmake)
endif()
add_compile_options(-w)

# library(NAME FOLDER SOURCES glob... HEADERS glob... [VERSION v] [DEFINES ...] [REQUIRES name]): NAME is pkg-config's.
function(library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "VERSION;REQUIRES" "SOURCES;HEADERS;DEFINES")
  foreach(kind SOURCES HEADERS)
    list(TRANSFORM arg_${kind} PREPEND "${folder}/")
    file(GLOB ${kind}_found ${arg_${kind}})
  endforeach()
  list(FILTER SOURCES_found EXCLUDE REGEX "/(lua|luac|pngtest|gz[a-z]*)[.]c$")
  string(REGEX REPLACE "^lib" "" target ${name})
  add_library(${target} STATIC ${SOURCES_found})
  target_compile_definitions(${target} PRIVATE ${arg_DEFINES})
  target_include_directories(${target} PRIVATE "${folder}" "${folder}/include" "${PROJECT_BINARY_DIR}/made"
    "${SOURCES}/zlib")
  install(TARGETS ${target} ARCHIVE DESTINATION lib)
  install(FILES ${HEADERS_found} DESTINATION include)
  file(WRITE "${PROJECT_BINARY_DIR}/${name}.pc" "Name: ${name}\nDescription:\nVersion: 0${arg_VERSION}\n"
    "Requires: ${arg_REQUIRES}\nCflags: \"-I${CMAKE_INSTALL_PREFIX}/include\"\n"
    "Libs: \"-L${CMAKE_INSTALL_PREFIX}/lib\" -l${target}\n")
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION lib/pkgconfig)
endfunction()

library(yaml-0.1 "${SOURCES}/libyaml" SOURCES src/*.c HEADERS include/yaml.h
  DEFINES YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="0.2")
library(libzstd "${SOURCES}/libzstd/lib" SOURCES common/*.c compress/*.c decompress/*.c HEADERS zstd*.h
  DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INTRINSICS ZSTD_TRACE=0)
library(libxxhash "${SOURCES}/xxhash" SOURCES xxhash.c HEADERS xxhash.h)
library(cmocka "${SOURCES}/cmocka" SOURCES src/cmocka.c HEADERS include/cmocka.h
  DEFINES HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_STRINGS_H _UINTPTR_T)

# Their licences go with what is built from them.
file(GLOB packages RELATIVE "${SOURCES}" "${SOURCES}/*")
list(FILTER packages EXCLUDE REGEX "cmocka|_")
foreach(name IN LISTS packages)
  install(FILES "${SOURCES}/${name}/debian/copyright" DESTINATION licences RENAME "${name}.txt" OPTIONAL)
endforeach()

if(WIN32)
  # SQLite's own build joins its files into one, with tools that run on this machine.
  set(joined "${PROJECT_BINARY_DIR}/sqlite")
  file(MAKE_DIRECTORY "${joined}")
  foreach(command "${SOURCES}/sqlite3/configure;--disable-tcl;CC=cc" "make;sqlite3.c")
    execute_process(COMMAND ${command} WORKING_DIRECTORY "${joined}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  library(sqlite3 "${joined}" SOURCES sqlite3.c HEADERS sqlite3.h DEFINES SQLITE_OMIT_LOAD_EXTENSION)
  return()
endif()

# The rest are the sandbox's. First, the headers that their own builds would make.
set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file("${SOURCES}/jansson/src/jansson_config.h.in" made/jansson_config.h @ONLY)
configure_file("${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt" made/pnglibconf.h COPYONLY)
file(WRITE "${PROJECT_BINARY_DIR}/made/lua5.4-deb-multiarch.h" "#define DEB_HOST_MULTIARCH \"wasm32\"\n")
file(WRITE "${PROJECT_BINARY_DIR}/made/jansson_private_config.h" "")
install(DIRECTORY "${PROJECT_BINARY_DIR}/made/" DESTINATION include)

library(lua5.4 "${SOURCES}/lua5.4/src" SOURCES *.c HEADERS lua.h luaconf.h lualib.h lauxlib.h)
library(z "${SOURCES}/zlib" SOURCES *.c HEADERS zlib.h zconf.h)
library(libpng "${SOURCES}/libpng1.6" SOURCES png*.c HEADERS png.h pngconf.h REQUIRES z)
library(bz2 "${SOURCES}/bzip2" SOURCES blocksort.c huffman.c *table.c *compress.c bzlib.c HEADERS bzlib.h)
library(jansson "${SOURCES}/jansson/src" SOURCES *.c HEADERS jansson.h
  DEFINES HAVE_STDINT_H HAVE_UNISTD_H HAVE_SYS_TYPES_H HAVE_ATOMIC_BUILTINS)

# These two are headers alone, so the system's own will do.
find_path(STB stb_truetype.h PATHS /usr/include/stb REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(CGLM cglm/struct.h PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
foreach(part IMAGE IMAGE_WRITE TRUETYPE)
  string(TOLOWER stb_${part} name)
  configure_file("${STB}/${name}.h" stb/${name}.h COPYONLY)
  file(WRITE "${PROJECT_BINARY_DIR}/stb/${name}.c" "#define STB_${part}_IMPLEMENTATION\n#include \"${name}.h\"\n")
endforeach()
library(stb "${PROJECT_BINARY_DIR}/stb" SOURCES *.c HEADERS *.h DEFINES STBI_ONLY_JPEG STBI_ONLY_PNG)
install(DIRECTORY "${CGLM}/cglm" DESTINATION include)

foreach(name libstb-dev libcglm-dev emscripten)
  install(FILES /usr/share/doc/${name}/copyright DESTINATION licences RENAME "${name}.txt" OPTIONAL)
endforeach()
