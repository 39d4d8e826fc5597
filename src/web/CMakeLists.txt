# The sandbox for browsers, in the folder `site`. It is linked twice, since only a page that is
# cross-origin isolated may share memory between threads.
set(site "${PROJECT_BINARY_DIR}/site")

add_library(talus_web OBJECT main.c)
talus_source_target(talus_web)
target_link_libraries(talus_web PUBLIC talus_app talus_import)

foreach(kind threads single)
  add_executable(talus-${kind} $<TARGET_OBJECTS:talus_web>)
  set_target_properties(talus-${kind} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}" LINKER_LANGUAGE CXX)
  target_link_libraries(talus-${kind} PRIVATE talus_app talus_import websocket.js)
  target_link_options(talus-${kind} PRIVATE -sMODULARIZE -sEXPORT_NAME=createTalus -sENVIRONMENT=web,worker
    -sINVOKE_RUN=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall)
endforeach()
target_link_libraries(talus-single PRIVATE talus_no_threads)
# With no worker to spare, starting a thread fails, and its job is done by the caller.
target_link_options(talus-threads PRIVATE -pthread -Wno-pthreads-mem-growth
  -sPTHREAD_POOL_SIZE=Module.page.workers -sPTHREAD_POOL_SIZE_STRICT=2)

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/site/*")
add_custom_target(site ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${pages} "${site}"
  COMMAND "${CMAKE_COMMAND}" "-DSITE=${site}" "-DNOTICES=${TALUS_WEB_LIBRARIES}/licences"
    "-DMORE=${PROJECT_SOURCE_DIR}/LICENSE|${TALUS_BOX2D_LICENSE}|${TALUS_FONT_LICENSE}"
    -P "${PROJECT_SOURCE_DIR}/cmake/Site.cmake"
  DEPENDS talus-threads talus-single VERBATIM)
