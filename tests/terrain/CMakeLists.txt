foreach(name sampling caves landscape rest reader)
  talus_add_test(terrain_${name} ${name}.c support.c)
endforeach()
target_compile_definitions(test_terrain_reader PRIVATE TALUS_DOCS="${PROJECT_SOURCE_DIR}/docs")
set_property(TEST terrain_rest APPEND PROPERTY LABELS long)
# Tiles are drawn with question marks.
target_compile_options(test_terrain_caves PRIVATE -Wno-trigraphs)
target_compile_options(test_terrain_reader PRIVATE -Wno-trigraphs)
