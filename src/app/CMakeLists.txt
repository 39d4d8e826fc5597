pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS *.c)
if(EMSCRIPTEN)
  list(FILTER app_sources EXCLUDE REGEX "/platform/sdl_[^/]*$|/app[.]c$")
else()
  list(FILTER app_sources EXCLUDE REGEX "/platform/web_[^/]*$")
  pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
  link_libraries(PkgConfig::SDL2)
endif()
add_library(talus_app STATIC ${app_sources})
talus_source_target(talus_app)
target_link_libraries(talus_app PUBLIC talus_render talus_sound talus_construct talus_author talus_script talus_net Threads::Threads
  PRIVATE talus_guide talus_image talus_import PkgConfig::STB)

file(GLOB previews CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/menu/previews/*.jpg")
talus_embed(talus_app app_menu "${PROJECT_SOURCE_DIR}/content/menu/maps.yaml" ${previews})

# Inter comes as OpenType or TrueType files, a collection, or one variable font, by release and by
# distribution. The last two give only their regular weight, which then serves for headings too.
set(font_folders fonts/opentype/inter fonts/truetype/inter fonts/truetype/inter-vf fonts/inter
  fonts/rsms-inter-fonts fonts/OTF fonts/TTF Fonts)
set(font_roots /usr/share /usr/local/share "$ENV{HOME}/.local/share" /Library "$ENV{HOME}/Library")
find_file(TALUS_FONT_REGULAR
  NAMES Inter-Regular.otf Inter-Regular.ttf Inter.ttc InterVariable.ttf Inter-roman.var.ttf Inter.var.ttf
  PATHS ${font_roots} PATH_SUFFIXES ${font_folders} NO_CMAKE_FIND_ROOT_PATH
  DOC "The font of the sandbox's text")
find_file(TALUS_FONT_STRONG NAMES Inter-SemiBold.otf Inter-SemiBold.ttf
  PATHS ${font_roots} PATH_SUFFIXES ${font_folders} NO_CMAKE_FIND_ROOT_PATH
  DOC "The font of the sandbox's headings")
if(NOT TALUS_FONT_REGULAR)
  message(FATAL_ERROR "The font Inter was not found. Install the package fonts-inter, "
    "or name a font file with -DTALUS_FONT_REGULAR=FILE.")
endif()
set(strong_font "${TALUS_FONT_STRONG}")
if(NOT strong_font)
  set(strong_font "${TALUS_FONT_REGULAR}")
endif()
configure_file("${TALUS_FONT_REGULAR}" regular.font COPYONLY)
configure_file("${strong_font}" strong.font COPYONLY)
talus_embed(talus_app app_fonts
  "${CMAKE_CURRENT_BINARY_DIR}/regular.font" "${CMAKE_CURRENT_BINARY_DIR}/strong.font")

# The font's licence must go wherever the program does. cmake/Install.cmake installs it.
get_filename_component(font_folder "${TALUS_FONT_REGULAR}" DIRECTORY)
find_file(TALUS_FONT_LICENSE NAMES OFL.txt LICENSE.txt PATHS "${font_folder}"
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The licence of the sandbox's font")
get_filename_component(font_name "${TALUS_FONT_REGULAR}" NAME)
if(font_name MATCHES "^Inter")
  find_file(TALUS_FONT_LICENSE NAMES copyright OFL.txt LICENSE.txt LICENSE PATHS ${font_roots}
    PATH_SUFFIXES doc/fonts-inter doc/fonts-inter-variable licenses/inter-font licenses/rsms-inter-fonts
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endif()
