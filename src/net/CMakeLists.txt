# Playing together. Only sockets/ knows of libwebsockets.
pkg_check_modules(TALUS_SOCKETS REQUIRED IMPORTED_TARGET libwebsockets)

file(GLOB net_sources CONFIGURE_DEPENDS *.c guest/*.c host/*.c sockets/*.c)
add_library(talus_net STATIC ${net_sources})
talus_source_target(talus_net)
target_link_libraries(talus_net PUBLIC talus_static Threads::Threads
  PRIVATE PkgConfig::TALUS_SOCKETS PkgConfig::TALUS_CORE_LIBRARIES m)
