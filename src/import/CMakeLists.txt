# Readers of other programs' files. A game that wants only sand need not link them.
find_package(BZip2 REQUIRED)
pkg_check_modules(TALUS_IMPORT_LIBRARIES REQUIRED IMPORTED_TARGET libpng libzstd)

file(GLOB import_sources CONFIGURE_DEPENDS *.c noita/*.c powder_toy/*.c)
add_library(talus_import STATIC ${import_sources})
talus_source_target(talus_import)
target_link_libraries(talus_import PUBLIC talus_static PRIVATE BZip2::BZip2 PkgConfig::TALUS_IMPORT_LIBRARIES m)

file(GLOB mappings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/import/*.yaml")
talus_embed(talus_import tl_import_mappings ${mappings})
