/* A chunk's state, to a tile and back. New state in a chunk belongs here. */
#ifndef TALUS_HISTORY_TILE_H
#define TALUS_HISTORY_TILE_H

#include "history/album.h"

/* The most bytes that a tile unpacks to. */
size_t tl_tile_most_plain(void);

/* A tile of a slot that has memory, or NULL if there is no room. If the slot holds just what
 * `before` does, which may be NULL, it is another reference to that. */
Tile *tl_tile_take(Album *album, const Grid *grid, const Slot *slot, Tile *before);

/* The slot must have memory, and a coat or one in reserve if the tile is painted. The caller stirs
 * it, and strips the coat if the tile is not. `album` only lends its working space. */
void tl_tile_put(Album *album, const Tile *tile, Grid *grid, Slot *slot);

#endif
