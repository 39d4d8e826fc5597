# talus_use_box2d(TARGET): gives src/bodies/plane/solver.cpp its Box2D.
#
# Bodies move alike on every machine only if Box2D is compiled with our flags and our sines, so its
# source is wanted: TALUS_BOX2D_SOURCE, or else what scripts/box2d-source can get. Failing both, the
# system's library is linked.
set(TALUS_BOX2D_SOURCE "" CACHE PATH "A folder with the source of Box2D 2.4.1")
option(TALUS_SYSTEM_BOX2D "Link the system's Box2D, although other builds will not match its hashes" OFF)

# All of it as one text. Its counters of statistics are shared by all threads, so each gets its own.
function(talus_box2d_whole source file)
  file(GLOB_RECURSE parts "${source}/src/*.cpp")
  list(FILTER parts EXCLUDE REGEX "/b2_(rope|settings)[.]cpp$")
  set(whole "#include <box2d/box2d.h>\n")
  foreach(part IN LISTS parts)
    file(READ "${part}" text)
    string(REGEX REPLACE "\nB2_API (int32|float) b2_" "\nthread_local \\1 b2_" text "${text}")
    string(APPEND whole "${text}\n")
  endforeach()
  file(WRITE "${file}.new" "${whole}")
  file(COPY_FILE "${file}.new" "${file}" ONLY_IF_DIFFERENT)
endfunction()

function(talus_use_box2d target)
  set(source "${TALUS_BOX2D_SOURCE}")
  if(NOT source AND NOT TALUS_SYSTEM_BOX2D)
    set(source "${PROJECT_BINARY_DIR}/box2d")
    if(NOT EXISTS "${source}")
      execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/box2d-source" "${source}")
    endif()
  endif()
  if(NOT TALUS_SYSTEM_BOX2D AND EXISTS "${source}/src/dynamics/b2_world.cpp")
    talus_box2d_whole("${source}" "${CMAKE_CURRENT_BINARY_DIR}/whole/box2d_whole.h")
    target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/whole" "${source}/include"
      "${source}/src" "${source}/src/dynamics")
    target_compile_definitions(${target} PRIVATE NDEBUG)
    set(TALUS_BOX2D_LICENSE "${source}/LICENSE" PARENT_SCOPE)
    return()
  endif()
  pkg_check_modules(TALUS_BOX2D QUIET box2d>=2.4.1 box2d<3)
  if(TALUS_BOX2D_SOURCE OR NOT TALUS_BOX2D_FOUND)
    message(FATAL_ERROR "Bodies need Box2D 2.4.1. Name a folder with its source with -DTALUS_BOX2D_SOURCE, "
      "or leave bodies out with -DTALUS_WITH_BODIES=OFF -DTALUS_BUILD_PROGRAM=OFF.")
  endif()
  if(NOT TALUS_SYSTEM_BOX2D)
    message(WARNING "Box2D's source was not to be had, so the system's library is linked. A world with "
      "bodies will not give the hashes of other builds. To mend that, set TALUS_BOX2D_SOURCE.")
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${TALUS_BOX2D_INCLUDE_DIRS})
  target_compile_definitions(${target} PRIVATE TALUS_SYSTEM_BOX2D)
  set(TALUS_MODULE_LIBRARIES ${TALUS_BOX2D_LIBRARIES} PARENT_SCOPE)
endfunction()
