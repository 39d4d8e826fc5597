cmake_minimum_required(VERSION 3.20)
project(talus VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

include(cmake/Embed.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# talus_source_target(TARGET): the include paths, warnings and flags of all code under src/.
function(talus_source_target target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
    -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
endfunction()

pkg_check_modules(TALUS_CORE_LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 libzstd libxxhash)

# The core. Each folder under src/ adds its own files.
add_library(talus_objects OBJECT)
talus_source_target(talus_objects)
set_target_properties(talus_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_link_libraries(talus_objects PRIVATE PkgConfig::TALUS_CORE_LIBRARIES)
file(GLOB core_sources CONFIGURE_DEPENDS src/base/*.c src/text/*.c src/materials/*.c src/world/*.c
  src/scene/*.c src/store/*.c)
target_sources(talus_objects PRIVATE ${core_sources})
file(GLOB packs CONFIGURE_DEPENDS content/packs/*.yaml)
file(GLOB scenes CONFIGURE_DEPENDS content/scenes/*.yaml)
talus_embed(talus_objects tl_builtin_packs ${packs})
talus_embed(talus_objects tl_builtin_scenes ${scenes})
include(cmake/Kernels.cmake)

add_library(talus_static STATIC $<TARGET_OBJECTS:talus_objects> ${TALUS_KERNEL_OBJECTS})
set_target_properties(talus_static PROPERTIES OUTPUT_NAME talus)
target_include_directories(talus_static PUBLIC include)
target_link_libraries(talus_static PRIVATE PkgConfig::TALUS_CORE_LIBRARIES Threads::Threads m)

enable_testing()
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# talus_add_test(NAME SOURCE... [LIBRARIES TARGET...] [LABELS LABEL...]): a cmocka program under ctest.
function(talus_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "LIBRARIES;LABELS")
  add_executable(test_${name} ${test_UNPARSED_ARGUMENTS})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(test_${name} PRIVATE ${test_LIBRARIES} talus_static PkgConfig::CMOCKA m)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}")
endfunction()

file(GLOB test_folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" tests/*/CMakeLists.txt)
list(TRANSFORM test_folders REPLACE "/CMakeLists.txt" "")
foreach(folder src/import src/render src/app src/cli examples bench ${test_folders})
  if(EXISTS "${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()
