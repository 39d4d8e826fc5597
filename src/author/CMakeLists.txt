# Has a language model write a construction. Only http.c knows libcurl.
file(GLOB author_sources CONFIGURE_DEPENDS *.c)
set(packages jansson)
if(EMSCRIPTEN)
  list(TRANSFORM author_sources REPLACE "/http.c$" "/browser/http.c")
else()
  list(APPEND packages libcurl>=7.66)
endif()
pkg_check_modules(TALUS_AUTHOR_LIBRARIES REQUIRED IMPORTED_TARGET ${packages})

add_library(talus_author STATIC ${author_sources})
talus_source_target(talus_author)
target_link_libraries(talus_author PUBLIC talus_construct
  PRIVATE talus_image PkgConfig::TALUS_AUTHOR_LIBRARIES Threads::Threads m)

file(GLOB author_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/author/*")
talus_embed(talus_author tl_author_files ${author_files})
