# A game that takes Talus in as a subproject. It must get the core and nothing else.
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES C)

set(talus_folder "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
add_subdirectory("${talus_folder}" talus)

add_executable(game "${talus_folder}/examples/pour.c")
target_link_libraries(game PRIVATE talus::static)

if(TARGET talus_cli OR DEFINED CMOCKA_FOUND OR CMAKE_BUILD_TYPE OR CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  message(FATAL_ERROR "Talus brought its program, tests or settings into the host")
endif()
