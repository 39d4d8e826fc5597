# What `cmake --install` gives. No installed file names the prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/talus")
set(doc_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/talus")

if(TARGET talus_cli)
  include("${CMAKE_CURRENT_LIST_DIR}/InstallProgram.cmake")
endif()
if(TALUS_BOX2D_LICENSE)
  install(FILES "${TALUS_BOX2D_LICENSE}" DESTINATION "${doc_folder}" RENAME LICENSE-box2d)
endif()
install(DIRECTORY include/talus TYPE INCLUDE)
install(FILES content/schema/pack.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/talus")
install(FILES LICENSE README.md DESTINATION "${doc_folder}")
install(DIRECTORY docs examples DESTINATION "${doc_folder}")
foreach(kind shared static)
  install(TARGETS talus_${kind} EXPORT talus-${kind} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT talus-${kind} NAMESPACE talus:: DESTINATION "${package_folder}")
endforeach()

if(TARGET talus_gpu)
  install(TARGETS talus_gpu EXPORT talus-gpu)
  install(EXPORT talus-gpu NAMESPACE talus:: DESTINATION "${package_folder}")
endif()

list(JOIN TALUS_CORE_PACKAGES " " core_packages)
configure_file(cmake/talus-config.cmake.in package/talus-config.cmake @ONLY)
write_basic_package_version_file(package/talus-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/talus-config.cmake"
  "${PROJECT_BINARY_DIR}/package/talus-config-version.cmake" DESTINATION "${package_folder}")

file(RELATIVE_PATH include_from_lib "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM TALUS_MODULE_LIBRARIES PREPEND -l OUTPUT_VARIABLE module_flags)
list(JOIN module_flags " " module_flags)
configure_file(cmake/talus.pc.in package/talus.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/talus.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
