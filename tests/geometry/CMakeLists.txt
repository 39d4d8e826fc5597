talus_add_test(geometry_blobs blobs.c LIBRARIES engine_support)
