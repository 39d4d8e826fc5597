/* What the terrain tests share. Each function fails the test if it cannot do its job. */
#ifndef TALUS_TESTS_TERRAIN_SUPPORT_H
#define TALUS_TESTS_TERRAIN_SUPPORT_H

#include "terrain/terrain.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

Terrain *terrain_from(const char *text);
Terrain *builtin_terrain(const char *name);

/* Every cell of a box. */
Sampling box_at(int32_t x, int32_t y, int32_t z, int32_t width, int32_t height, int32_t depth);

size_t samples_in(const Sampling *sampling);

/* The caller frees it. */
uint8_t *filled(const Terrain *terrain, uint64_t seed, Sampling sampling);

const char *slug_at(const Terrain *terrain, uint64_t seed, int32_t x, int32_t y, int32_t z);

size_t count_of(const Terrain *terrain, const uint8_t *cells, size_t count, const char *slug);

/* Makes a box of the land active for a while. Says what stirred there, or returns NULL if all of it
 * sleeps and a store would keep none of it. The text lasts until the next call. */
const char *unrest_in(const Terrain *terrain, uint64_t seed, Sampling box);

void assert_at_rest(const Terrain *terrain, uint64_t seed, Sampling box);

#endif
