# The optional modules. Each is a target of its own, whose objects go into libtalus: see src/modules.c.
# This lists them in TALUS_MODULE_OBJECTS, and what they must be linked with in TALUS_MODULE_LIBRARIES.
set(TALUS_MODULE_OBJECTS)
set(TALUS_MODULE_LIBRARIES)

# talus_module(NAME): the target talus_NAME, from src/NAME.
function(talus_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c src/${name}/*.cpp)
  add_library(talus_${name} OBJECT ${sources})
  talus_source_target(talus_${name})
  # Without errno, a square root is one instruction. At -O2, GCC keeps loops over three axes.
  target_compile_options(talus_${name} PRIVATE -fno-math-errno $<$<C_COMPILER_ID:GNU>:-fpeel-loops>)
  string(TOUPPER ${name} capitals)
  set_property(SOURCE src/modules.c APPEND PROPERTY COMPILE_DEFINITIONS TALUS_WITH_${capitals})
  set(TALUS_MODULE_OBJECTS ${TALUS_MODULE_OBJECTS} $<TARGET_OBJECTS:talus_${name}> PARENT_SCOPE)
endfunction()

if(TALUS_WITH_BODIES)
  enable_language(CXX)
  include(cmake/Box2D.cmake)
  talus_module(bodies)
  talus_use_box2d(talus_bodies)
  set_target_properties(talus_bodies PROPERTIES CXX_STANDARD 17 CXX_VISIBILITY_PRESET hidden)
  target_compile_options(talus_bodies PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  # At -O3, GCC inlines Box2D and then warns of it, although it is a system header.
  target_compile_options(talus_bodies PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-maybe-uninitialized>)
  # A host in C does not link C++'s library by itself.
  set(cxx_library ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER cxx_library INCLUDE REGEX "^(std)?c[+][+]$")
  list(APPEND TALUS_MODULE_LIBRARIES ${cxx_library})
endif()

if(TALUS_WITH_GRAINS)
  talus_module(grains)
endif()

if(TALUS_WITH_CHARACTERS)
  talus_module(characters)
endif()

if(TALUS_WITH_STORE)
  file(GLOB sources CONFIGURE_DEPENDS src/store/sqlite/*.c)
  target_sources(talus_objects PRIVATE ${sources})
  set_property(SOURCE src/scene/open.c APPEND PROPERTY COMPILE_DEFINITIONS TALUS_WITH_STORE)
else()
  target_sources(talus_objects PRIVATE src/store/absent/store.c)
endif()
