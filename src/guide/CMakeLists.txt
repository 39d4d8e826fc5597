# The guide that `talus docs` writes from a pack.
file(GLOB guide_sources CONFIGURE_DEPENDS *.c)
add_library(talus_guide STATIC ${guide_sources})
talus_source_target(talus_guide)
target_link_libraries(talus_guide PUBLIC talus_static PRIVATE talus_image m)

file(GLOB guide_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/guide/*.html")
talus_embed(talus_guide tl_guide_files ${guide_files}
  "${PROJECT_SOURCE_DIR}/content/guide/style.css" "${PROJECT_SOURCE_DIR}/content/guide/search.js")
