add_library(net_test_support STATIC table.c detour.c)
target_link_libraries(net_test_support PUBLIC talus_net talus_test_support)

talus_add_test(net_crowd crowd.c LIBRARIES net_test_support LABELS long)
talus_add_test(net_limits limits.c LIBRARIES net_test_support)
talus_add_test(net_playing playing.c LIBRARIES net_test_support LABELS threads)
talus_add_test(net_trouble trouble.c LIBRARIES net_test_support)
talus_add_test(net_wire wire.c LIBRARIES talus_net)
