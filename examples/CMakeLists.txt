# This folder also builds on its own, against an installed Talus: copy it to start a project.
cmake_minimum_required(VERSION 3.21)
project(talus_examples LANGUAGES C)

if(NOT TARGET talus::talus)
  find_package(talus 0.1 REQUIRED OPTIONAL_COMPONENTS gpu)
endif()

add_executable(pour pour.c)
target_link_libraries(pour PRIVATE talus::talus)

add_executable(walk walk.c)
target_link_libraries(walk PRIVATE talus::talus)

if(TARGET talus::static)
  add_executable(pour_static pour.c)
  target_link_libraries(pour_static PRIVATE talus::static)
endif()

if(TARGET talus::gpu)
  add_executable(on_gpu on_gpu.c)
  target_link_libraries(on_gpu PRIVATE talus::gpu)
endif()

find_package(SDL2 2.0.22 CONFIG QUIET)
if(TARGET SDL2::SDL2)
  add_executable(prospector prospector.c)
  target_link_libraries(prospector PRIVATE talus::talus SDL2::SDL2 $<$<BOOL:${UNIX}>:m>)
endif()
