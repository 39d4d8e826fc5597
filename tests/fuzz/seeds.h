/* The first inputs of each fuzz target, made from the tests' own fixtures. */
#ifndef TALUS_TESTS_FUZZ_SEEDS_H
#define TALUS_TESTS_FUZZ_SEEDS_H

#include <talus/talus.h>

/* One thread, and little memory. */
extern const talus_options FUZZ_OPTIONS;

/* A small world with bodies, joints, grains and a fresh cut. */
talus_world *fuzz_yard(int32_t depth);

/* The same in a streamed world, whose focus has left it. */
talus_world *fuzz_frozen_yard(void);

/* Writes them into the folder. */
void write_seeds(const char *format, const char *folder);

#endif
