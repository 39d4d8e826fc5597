cmake_minimum_required(VERSION 3.21)

file(STRINGS include/talus/base.h version_line REGEX "^#define TALUS_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(talus VERSION ${version} DESCRIPTION "A falling-sand engine for 2D and 3D" LANGUAGES C)

option(TALUS_BUILD_PROGRAM "Build the talus program, which needs SDL2 and OpenGL ES" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_BUILD_GPU "Build talus::gpu, which needs libepoxy; the program always has it" OFF)
option(TALUS_WITH_BODIES "Put rigid bodies in the library, which needs Box2D and a C++ compiler" ON)
option(TALUS_WITH_GRAINS "Put free grains in the library" ON)
option(TALUS_WITH_CHARACTERS "Put characters in the library" ON)
option(TALUS_WITH_STORE "Put the store for streamed worlds in the library, which needs SQLite" ON)
option(TALUS_BUILD_TESTS "Build the tests and examples, which need cmocka" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_INSTALL "Add Talus to cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_WARNINGS_AS_ERRORS "Fail on a compiler warning in Talus's source or tests" OFF)

if((TALUS_BUILD_PROGRAM OR TALUS_BUILD_TESTS)
    AND NOT (TALUS_WITH_BODIES AND TALUS_WITH_GRAINS AND TALUS_WITH_CHARACTERS AND TALUS_WITH_STORE))
  message(FATAL_ERROR "The program and the tests need every module. For the library alone, add "
    "-DTALUS_BUILD_PROGRAM=OFF -DTALUS_BUILD_TESTS=OFF.")
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
  endif()
endif()

include(GNUInstallDirs)
if(EMSCRIPTEN)
  include(cmake/Web.cmake)
endif()
include(cmake/Embed.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# talus_source_target(TARGET): the include paths, warnings and flags of all code under src/.
function(talus_source_target target)
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
    -Wconversion -Wformat=2 -Wundef -Wvla "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    $<$<BOOL:${TALUS_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

set(TALUS_CORE_PACKAGES yaml-0.1 libzstd libxxhash)
if(TALUS_WITH_STORE)
  list(APPEND TALUS_CORE_PACKAGES sqlite3)
endif()
pkg_check_modules(TALUS_CORE_LIBRARIES REQUIRED IMPORTED_TARGET ${TALUS_CORE_PACKAGES})

# The core is compiled once, for both libraries.
add_library(talus_objects OBJECT)
talus_source_target(talus_objects)
# At -O2, GCC leaves alone a loop whose length it does not know.
target_compile_options(talus_objects PRIVATE $<$<C_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
target_link_libraries(talus_objects PRIVATE PkgConfig::TALUS_CORE_LIBRARIES)
file(GLOB core_sources CONFIGURE_DEPENDS src/base/*.c src/text/*.c src/materials/*.c src/materials/*/*.c src/world/*.c
  src/geometry/*.c src/world/commands/*.c src/world/queries/*.c src/world/stepping/*.c src/modules.c
  src/world/land/*.c src/world/changes/*.c src/world/paint/*.c src/world/passes/*.c src/world/tools/*.c
  src/terrain/*.c src/scene/*.c src/store/*.c src/history/*.c)
target_sources(talus_objects PRIVATE ${core_sources})
file(GLOB packs CONFIGURE_DEPENDS content/packs/*.yaml)
file(GLOB scenes CONFIGURE_DEPENDS content/scenes/*.yaml)
talus_embed(talus_objects tl_builtin_packs ${packs})
talus_embed(talus_objects tl_builtin_scenes ${scenes})
file(GLOB terrains CONFIGURE_DEPENDS content/terrains/*.yaml)
talus_embed(talus_objects tl_builtin_terrains ${terrains})
include(cmake/Kernels.cmake)
include(cmake/Modules.cmake)

# talus_library(TARGET KIND NAME): libtalus, which other projects link as talus::NAME.
function(talus_library target kind name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:talus_objects> ${TALUS_KERNEL_OBJECTS} ${TALUS_MODULE_OBJECTS})
  add_library(talus::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME talus EXPORT_NAME ${name})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_link_libraries(${target} PRIVATE PkgConfig::TALUS_CORE_LIBRARIES Threads::Threads m
    ${TALUS_MODULE_LIBRARIES})
endfunction()

talus_library(talus_static STATIC static)
if(NOT EMSCRIPTEN)
  talus_library(talus_shared SHARED talus)
  set_target_properties(talus_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()

if(TALUS_BUILD_TESTS)
  enable_testing()
  include(cmake/Testing.cmake)
endif()

set(folders)
if(TALUS_BUILD_GPU OR TALUS_BUILD_PROGRAM)
  list(APPEND folders src/gpu)
endif()
if(TALUS_BUILD_PROGRAM)
  list(APPEND folders src/import src/image src/picture src/guide src/lua src/script src/net src/construct src/author
    src/render src/sound src/studio src/app src/cli)
endif()
if(TALUS_BUILD_TESTS)
  file(GLOB test_folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" tests/*/CMakeLists.txt)
  list(TRANSFORM test_folders REPLACE "/CMakeLists.txt" "")
  if(NOT TALUS_BUILD_PROGRAM)
    list(FILTER test_folders EXCLUDE REGEX "/(app|author|cli|construct|docs|formats|fuzz|gpu|guide|import|mcp|net|render|script|sound)$")
  endif()
  list(APPEND folders examples bench ${test_folders})
endif()
if(EMSCRIPTEN)
  list(FILTER folders EXCLUDE REGEX "^(src/(gpu|studio|cli)|examples|bench|tests/.*)$")
  list(APPEND folders src/web)
  if(TALUS_BUILD_TESTS)
    list(APPEND folders tests/web/wasm)
  endif()
endif()
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

if(TALUS_INSTALL AND NOT EMSCRIPTEN)
  include(cmake/Install.cmake)
endif()
