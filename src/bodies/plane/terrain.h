/* Terrain colliders. Only the tiles near an active body have one. A tile that changes is rebuilt by
 * a chore while the bodies are solved against it as it was, and the new one counts from the next
 * frame, however long that took. A tile that was not wanted a frame ago is built at once. */
#ifndef TALUS_BODIES_PLANE_TERRAIN_H
#define TALUS_BODIES_PLANE_TERRAIN_H

#include "bodies/bodies.h"

/* Tiles are counted from the one below and to the left of the world. */
static inline uint64_t tl_tile_key(int32_t column, int32_t row) {
    return (uint64_t)(row + 1) << 32 | (uint64_t)(column + 1);
}

static inline Point tl_tile_origin(uint64_t key) {
    return (Point){
        {((int32_t)(uint32_t)key - 1) * TILE_SIDE, ((int32_t)(key >> 32) - 1) * TILE_SIDE, 0}};
}

/* The columns and rows of the tiles that hold any of a box. */
Box tl_tiles_under(const Grid *grid, Box box);

/* Finds or makes a tile, and keeps it for this frame. NULL if memory ran out. */
Tile *tl_tile_want(const Allocator *allocator, Bodies *bodies, uint64_t key);

/* Reads the tiles that are wanted, and adds chores for those that have no collider. */
void tl_tiles_read(talus_world *world);

/* Adds chores for those that have changed. */
void tl_tiles_rebuild(talus_world *world);

/* Puts the rebuilt colliders in force, and returns the tiles that were not wanted to the pool. */
void tl_tiles_turn(talus_world *world);

/* For when terrain becomes a body or a body terrain, which must count at once. */
void tl_tiles_forget(Bodies *bodies, Box box);
void tl_tiles_forget_all(Bodies *bodies);

void tl_tiles_destroy(const Allocator *allocator, Bodies *bodies);

#endif
