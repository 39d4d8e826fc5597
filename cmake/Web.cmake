# What differs when Emscripten builds. scripts/source-libraries has filled the folder `libraries`.
include("${CMAKE_CURRENT_LIST_DIR}/WebFlags.cmake")
set(TALUS_WEB_LIBRARIES "${PROJECT_BINARY_DIR}/libraries")
set(ENV{PKG_CONFIG_LIBDIR} "${TALUS_WEB_LIBRARIES}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
list(APPEND CMAKE_FIND_ROOT_PATH "${TALUS_WEB_LIBRARIES}")
list(APPEND CMAKE_PREFIX_PATH /)
set(TALUS_WITH_STORE OFF) # a page has no disk that SQLite could use

add_link_options(-sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB)

# What a program without threads must be linked with, since its parts were compiled for them.
add_library(talus_no_threads INTERFACE)
target_link_libraries(talus_no_threads INTERFACE compiler_rt-mt) # where longjmp's state is thread-local
if(CMAKE_C_COMPILER_VERSION VERSION_LESS 15)
  execute_process(COMMAND "${CMAKE_C_COMPILER}" -c "${PROJECT_SOURCE_DIR}/src/web/no_threads.s"
    -o "${PROJECT_BINARY_DIR}/no_threads.o" COMMAND_ERROR_IS_FATAL ANY)
  target_link_libraries(talus_no_threads INTERFACE "${PROJECT_BINARY_DIR}/no_threads.o")
endif()
