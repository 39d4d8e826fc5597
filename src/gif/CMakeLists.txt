# Animated GIFs, for the program's films and the guide's clips.
pkg_check_modules(TALUS_GIF_LIBRARIES REQUIRED IMPORTED_TARGET cgif libzstd)

add_library(talus_gif STATIC dither.c palette.c reel.c)
talus_source_target(talus_gif)
target_link_libraries(talus_gif PUBLIC talus_static PRIVATE PkgConfig::TALUS_GIF_LIBRARIES m)
