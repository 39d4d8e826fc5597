# The Debian package that `make package` builds: all that cmake/Install.cmake installs, under /usr.
# This file is also the script that CPack runs on the staged tree, to give it Debian's ways.

if(CPACK_TEMPORARY_DIRECTORY)
  set(root "${CPACK_TEMPORARY_DIRECTORY}/usr")
  set(docs "${root}/share/doc/talus")

  file(GLOB licences "${docs}/LICENSE*")
  foreach(licence IN LISTS licences)
    file(READ "${licence}" text)
    get_filename_component(name "${licence}" NAME)
    file(APPEND "${docs}/copyright" "==== ${name}\n\n${text}\n")
  endforeach()
  file(REMOVE ${licences})

  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE "${docs}/changelog" "talus (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Talus ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

  file(GLOB_RECURSE archives "${root}/*.a")
  execute_process(COMMAND gzip -9n "${docs}/changelog" "${root}/share/man/man1/talus.1" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND strip --strip-debug --remove-section=.comment ${archives} COMMAND_ERROR_IS_FATAL ANY)

  # Neither the builder's umask nor the checkout's may show.
  execute_process(COMMAND chmod -R u=rwX,go=rX "${root}" COMMAND_ERROR_IS_FATAL ANY)
  return()
endif()

set(TALUS_PACKAGE_MAINTAINER "The Talus authors <talus@example.invalid>" CACHE STRING
  "Who answers for the Debian package")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${TALUS_PACKAGE_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-sand sandbox and engine for 2D and 3D")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${PROJECT_SOURCE_DIR}/packaging/description.txt")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_FILE}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # those in `games` must install to /usr/games
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/triggers")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL and libepoxy load these as the program runs, so no tool finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgles2, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, libyaml-dev, libzstd-dev, libxxhash-dev, libsqlite3-dev")
include(CPack)
