#include "bodies/plane/terrain.h"

#include "geometry/hull.h"

#include <string.h>

enum { MOST_MESHED_CORNERS = 768 }; /* a tile with more is riddled, and has no slopes to find */

Box tl_tiles_under(const Grid *grid, Box box) {
    Box tiles = {0};
    for (int axis = X; axis <= Y; axis++) {
        tiles.low.at[axis] = tl_max(box.low.at[axis] >> grid->shift[axis], -1);
        tiles.high.at[axis] = tl_min(box.high.at[axis] >> grid->shift[axis], grid->chunks[axis]);
    }
    return tiles;
}

Tile *tl_tile_want(const Allocator *allocator, Bodies *bodies, uint64_t key) {
    size_t index = 0;
    for (size_t end = bodies->tile_count; index < end;) {
        size_t middle = (index + end) / 2;
        index = bodies->tiles[middle]->key < key ? middle + 1 : index;
        end = bodies->tiles[middle]->key < key ? end : middle;
    }
    if (index == bodies->tile_count || bodies->tiles[index]->key != key) {
        if (!bodies->spare_tiles) {
            bodies->spare_tiles = tl_allocate(allocator, 1, sizeof(Tile));
        }
        Tile *tile = bodies->spare_tiles;
        if (!tile || !tl_reserve(allocator, (void *)&bodies->tiles, &bodies->tile_capacity,
                                 bodies->tile_count + 1, sizeof(Tile *))) {
            return NULL;
        }
        bodies->spare_tiles = tile->next_spare;
        memmove((void *)&bodies->tiles[index + 1], (void *)&bodies->tiles[index],
                (bodies->tile_count++ - index) * sizeof(Tile *));
        bodies->tiles[index] = tile;
        tile->key = key;
        tile->read = 0;
        tile->is_new = true;
        tile->hull.is_made = false;
    }
    bodies->tiles[index]->is_wanted = true;
    return bodies->tiles[index];
}

static void read_tile(void *context, int32_t index) {
    const talus_world *world = context;
    const Grid *grid = &world->grid;
    Tile *tile = tl_bodies_of(world)->tiles[index];
    Point origin = tl_tile_origin(tile->key);
    const Slot *slot = tl_inside(grid, origin) ? tl_slot_at(grid, origin) : NULL;
    tile->has_changed = false;
    if (!tile->is_wanted || (slot && slot->revision < tile->read)) {
        return;
    }
    uint64_t outside = tl_outside(world) == TALUS_EMPTY ? 0 : UINT64_MAX;
    for (int y = 0; y < TILE_SIDE; y++, origin.at[Y]++) {
        tile->next_rows[y] =
            slot && y < slot->extent[Y]
                ? tl_ground_at(grid, origin).terrain | (outside & ~tl_low_bits(slot->extent[X]))
                : outside;
    }
    if (tile->is_new) {
        memcpy(tile->rows, tile->next_rows, sizeof tile->rows);
        tile->is_new = false;
    }
    tile->has_changed = memcmp(tile->rows, tile->next_rows, sizeof tile->rows) != 0;
}

static void make_hull(Bitmap bitmap, Hull *hull, Workspace space) {
    size_t corners = tl_corner_count(bitmap);
    hull->count = corners > MOST_MESHED_CORNERS
                      ? tl_hull_boxes(bitmap, hull->pieces)
                      : tl_hull_make(bitmap, corners, true, space, hull->pieces);
    hull->is_made = true;
}

static void make_present_hull(void *subject, Workspace space, size_t bytes) {
    (void)bytes;
    Tile *tile = subject;
    make_hull((Bitmap){tile->rows, TILE_SIDE, TILE_SIDE}, &tile->hull, space);
}

static void make_next_hull(void *subject, Workspace space, size_t bytes) {
    (void)bytes;
    Tile *tile = subject;
    make_hull((Bitmap){tile->next_rows, TILE_SIDE, TILE_SIDE}, &tile->next_hull, space);
}

static void order_hull(talus_world *world, Tile *tile, bool is_next) {
    Chores *chores = &tl_bodies_of(world)->chores;
    Hull *hull = is_next ? &tile->next_hull : &tile->hull;
    Bitmap bitmap = {is_next ? tile->next_rows : tile->rows, TILE_SIDE, TILE_SIDE};
    size_t corners = tl_corner_count(bitmap);
    chores->lacks_memory |= !tl_reserve(&world->allocator, &hull->pieces, &hull->capacity,
                                        tl_most_pieces(corners), sizeof(Convex));
    tl_chores_add(&world->allocator, chores,
                  (Chore){is_next ? make_next_hull : make_present_hull, tile},
                  tl_hull_bytes(bitmap, corners));
}

void tl_tiles_read(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    tl_run_jobs(world, read_tile, world, bodies->tile_count);
    for (size_t i = 0; i < bodies->tile_count; i++) {
        if (bodies->tiles[i]->is_wanted && !bodies->tiles[i]->hull.is_made) {
            order_hull(world, bodies->tiles[i], false);
        }
    }
}

void tl_tiles_rebuild(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    for (size_t i = 0; i < bodies->tile_count; i++) {
        if (bodies->tiles[i]->has_changed) {
            order_hull(world, bodies->tiles[i], true);
        }
    }
}

/* Keeps those that are wanted, or with a box, those that are outside it. */
static void release_tiles(Bodies *bodies, const Box *box) {
    size_t kept = 0;
    for (size_t i = 0; i < bodies->tile_count; i++) {
        Tile *tile = bodies->tiles[i];
        Point origin = tl_tile_origin(tile->key);
        Box cells = {origin, tl_point_add(origin, (Point){{1, 1, 0}}, TILE_SIDE - 1)};
        if (box ? !tl_boxes_meet(*box, cells) : tile->is_wanted) {
            bodies->tiles[kept++] = tile;
        } else {
            tile->next_spare = bodies->spare_tiles;
            bodies->spare_tiles = tile;
        }
        tile->is_wanted = false;
    }
    bodies->tile_count = kept;
}

void tl_tiles_turn(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    release_tiles(bodies, NULL);
    for (size_t i = 0; i < bodies->tile_count; i++) {
        Tile *tile = bodies->tiles[i];
        tile->read = world->grid.revision;
        if (tile->has_changed) {
            Hull old = tile->hull;
            tile->hull = tile->next_hull;
            tile->next_hull = old;
            memcpy(tile->rows, tile->next_rows, sizeof tile->rows);
        }
    }
}

void tl_tiles_forget(Bodies *bodies, Box box) {
    release_tiles(bodies, &box);
}

void tl_tiles_forget_all(Bodies *bodies) {
    tl_tiles_forget(bodies, (Box){NO_BOX.high, NO_BOX.low});
}

void tl_tiles_destroy(const Allocator *allocator, Bodies *bodies) {
    tl_tiles_forget_all(bodies);
    while (bodies->spare_tiles) {
        Tile *tile = bodies->spare_tiles;
        bodies->spare_tiles = tile->next_spare;
        tl_release(allocator, tile->hull.pieces);
        tl_release(allocator, tile->next_hull.pieces);
        tl_release(allocator, tile);
    }
    tl_release(allocator, (void *)bodies->tiles);
}
