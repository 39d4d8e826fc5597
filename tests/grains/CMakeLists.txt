add_library(grains_support STATIC support.c)
target_link_libraries(grains_support PUBLIC engine_support PRIVATE talus_test_support)

talus_add_test(grains_piles piles.c LIBRARIES grains_support LABELS long)
talus_add_test(grains_walls walls.c LIBRARIES grains_support)
