/* A copy of a world's texels, here and in a texture. It reads what talus_world_changes lists, and
 * whatever is growing older, and uploads only the tiles of that which differ from the copy. Of a
 * world too large for one texture it holds the part that the camera looks at. Places are counted
 * from that part's origin.
 *
 * That part of an endless world is scrolled as it moves. In 2D it is far larger than most views,
 * and a tile is read only once it is nearly in view. */
#ifndef TALUS_RENDER_MIRROR_MIRROR_H
#define TALUS_RENDER_MIRROR_MIRROR_H

#include "base/pool.h"
#include "render/camera.h"
#include "render/mirror/looks.h"
#include "render/mirror/scroll.h"

enum { TILE_SIDE_2D = 16, TILE_SIDE_3D = 8 }; /* cells */

/* A tile that differs from the last update. */
typedef struct TileChange {
    talus_region tile;
    talus_region reshaped; /* round the cells with another look, life or swiftness; or of size 0 */
} TileChange;

typedef struct Mirror {
    const talus_world *world;
    int32_t world_size[3];
    bool is_3d, is_endless;
    talus_region bounds;
    talus_region held;      /* in the world */
    talus_region kept;      /* likewise; what a slice has cut off is held as air */
    talus_region watched;   /* likewise; tiles outside it stay due */
    bool loaded;            /* or else the next update reloads */
    bool with_air;          /* or else the air is all zeros */
    uint64_t revision;      /* of the world, at the last update */
    int32_t gravity, edges; /* its modes, likewise */

    int32_t tile_side, tiles[3]; /* cells along a tile, and tiles along `held` */
    talus_texel *texels;         /* x varies fastest */
    uint32_t *paints;            /* likewise, or NULL until the world has any: see decoration.h */
    Texture texture;

    /* What the last update did. After a `reload`, every tile is to be taken as changed, although
     * only those that differ are listed. */
    bool reloaded;
    Shift shift; /* cells by which it scrolled. What came in is listed as if it had been air */
    TileChange *changes;
    size_t change_count;
    uint64_t read_cells, uploaded_cells; /* in all updates */
    int32_t next_row;                    /* of tiles; not 0 while a reading is unfinished */
    bool has_passed_changes; /* which came in the middle of that, so another reading must follow */

    Pool *pool;        /* as many threads as the world has, for this and for what is made from it */
    TileChange *found; /* for each tile, in an update */
    talus_region *regions;
    size_t region_capacity;
    uint8_t *marks; /* for each tile */
} Mirror;

/* From the mirror's cells to the world's. */
static inline talus_region mirror_in_world(const Mirror *mirror, talus_region region) {
    for (int axis = 0; axis < 3; axis++) {
        region.origin[axis] += mirror->held.origin[axis];
    }
    return region;
}

/* Destroy it even if this fails. The world must outlive the mirror. */
void mirror_create(Mirror *mirror, Gl *gl, const talus_world *world);

/* Accepts a mirror that is all zeros. */
void mirror_destroy(Mirror *mirror);

/* Lists talus_world_changes in `regions`, until the next call or update. */
size_t mirror_list_changes(Mirror *mirror, uint64_t since, const talus_region **regions);

/* Forgets what the last update did. */
void mirror_rest(Mirror *mirror);

/* Unless it reloads or sees more of the world, it stops once it has read `most_cells`, and the next
 * update goes on from there. */
void mirror_update(Mirror *mirror, Gl *gl, const Looks *looks, const Camera *camera, bool with_air,
                   uint64_t most_cells);

#endif
