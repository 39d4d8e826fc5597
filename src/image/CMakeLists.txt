# Picture files: animated GIFs, PNG and JPEG.
pkg_check_modules(TALUS_IMAGE_LIBRARIES REQUIRED IMPORTED_TARGET cgif libzstd libpng stb)

add_library(talus_image STATIC base64.c dither.c palette.c reel.c still.c)
talus_source_target(talus_image)
target_link_libraries(talus_image PUBLIC talus_static PRIVATE PkgConfig::TALUS_IMAGE_LIBRARIES m)
