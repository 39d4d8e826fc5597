# The program, and what a desktop and a shell want beside it. cmake/Install.cmake includes this.
install(TARGETS talus_cli)

set(share "${CMAKE_INSTALL_DATAROOTDIR}")
install(FILES packaging/talus.desktop DESTINATION "${share}/applications")
install(FILES packaging/talus-mime.xml DESTINATION "${share}/mime/packages" RENAME talus.xml)
install(FILES web/site/icon.svg DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME talus.svg)

# install_printed(FOLDER NAME ARGUMENT...): what the program prints, so that it cannot be out of date.
function(install_printed folder name)
  set(file "${PROJECT_BINARY_DIR}/package/printed/${name}")
  add_custom_command(OUTPUT "${file}" COMMAND talus_cli ${ARGN} > "${file}" DEPENDS talus_cli COMMENT "Writing ${name}")
  target_sources(talus_printed PRIVATE "${file}")
  install(FILES "${file}" DESTINATION "${folder}")
endfunction()

add_custom_target(talus_printed ALL)
if(NOT CMAKE_CROSSCOMPILING)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/package/printed")
  install_printed("${CMAKE_INSTALL_MANDIR}/man1" talus.1 manual)
  install_printed("${share}/bash-completion/completions" talus completion bash)
  install_printed("${share}/zsh/vendor-completions" _talus completion zsh)
  install_printed("${share}/fish/vendor_completions.d" talus.fish completion fish)
endif()

# install_licence(FILE NAME): through a copy, because the system's file may be a link.
function(install_licence file name)
  configure_file("${file}" package/${name} COPYONLY)
  install(FILES "${PROJECT_BINARY_DIR}/package/${name}" DESTINATION "${doc_folder}")
endfunction()

if(TALUS_FONT_LICENSE)
  install_licence("${TALUS_FONT_LICENSE}" LICENSE-font)
else()
  message(WARNING "The licence of the font in the program was not found, so it will not be installed. "
    "Before you distribute the program, name it with -DTALUS_FONT_LICENSE=FILE.")
endif()
find_file(TALUS_CGLM_LICENSE NAMES copyright LICENSE PATHS /usr/share/doc/libcglm-dev /usr/share/licenses/cglm
  NO_DEFAULT_PATH DOC "The licence of cglm, whose headers are compiled into the program")
if(TALUS_CGLM_LICENSE)
  install_licence("${TALUS_CGLM_LICENSE}" LICENSE-cglm)
endif()
