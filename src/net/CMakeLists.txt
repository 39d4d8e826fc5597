# Playing together. Only sockets/ knows of libwebsockets, and browser/ stands in for it on the web.
file(GLOB net_sources CONFIGURE_DEPENDS *.c guest/*.c host/*.c)
add_library(talus_net STATIC ${net_sources})
talus_source_target(talus_net)
target_link_libraries(talus_net PUBLIC talus_static Threads::Threads PRIVATE PkgConfig::TALUS_CORE_LIBRARIES m)

if(EMSCRIPTEN)
  target_sources(talus_net PRIVATE browser/lines.c)
else()
  pkg_check_modules(TALUS_SOCKETS REQUIRED IMPORTED_TARGET libwebsockets)
  file(GLOB socket_sources CONFIGURE_DEPENDS sockets/*.c)
  target_sources(talus_net PRIVATE ${socket_sources})
  target_link_libraries(talus_net PRIVATE PkgConfig::TALUS_SOCKETS)
endif()
