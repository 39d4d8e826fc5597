/* A terrain is a recipe for land without edges: docs/terrain.md has the format. What it gives for a
 * cell depends on the seed and the cell's place alone, and is worked out with integers. It knows
 * materials only by slug. Once read it never changes, so any thread may use it. */
#ifndef TALUS_TERRAIN_TERRAIN_H
#define TALUS_TERRAIN_TERRAIN_H

#include "base/embedded.h"
#include "base/error.h"
#include "base/memory.h"

enum { TERRAIN_MOST_MATERIALS = 256, TERRAIN_HEIGHT_STEP = 64 };

typedef struct Terrain Terrain;

extern const EmbeddedFile tl_builtin_terrains[];

/* Everything in it lasts as long as the terrain does. */
typedef struct TerrainFacts {
    const char *name;
    const char *text; /* as it was given, which is all that a save needs to keep */
    size_t size;
    int dimensions;
    int32_t height;   /* in 3D, a multiple of TERRAIN_HEIGHT_STEP; in 2D it has none, and is 0 */
    const char *pack; /* that has its materials, or NULL */
    Place pack_place;
    int material_count;
    const char *slugs[TERRAIN_MOST_MATERIALS]; /* the first is "empty" */
    Place places[TERRAIN_MOST_MATERIALS];      /* where each is first named */
} TerrainFacts;

/* The text may come from anyone. It is copied, and so is the name. */
Terrain *tl_terrain_read(const Allocator *allocator, const void *text, size_t size,
                         const char *name, talus_error *error);

/* It is counted by reference, from any thread. The second accepts NULL. */
Terrain *tl_terrain_share(Terrain *terrain);
void tl_terrain_drop(Terrain *terrain);

const TerrainFacts *tl_terrain_facts(const Terrain *terrain);

/* The cells at origin + i * stride, for each i below `count`. All are within TALUS_MAX_REACH of the
 * origin, and in 3D between the floor and the height. In 2D z is 0. */
typedef struct Sampling {
    int32_t origin[3], count[3], stride[3];
} Sampling;

/* Writes an index into `slugs` for each. x varies fastest, then y, then z. It allocates nothing. */
void tl_terrain_fill(const Terrain *terrain, uint64_t seed, const Sampling *sampling, uint8_t *out);

#endif
