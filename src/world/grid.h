/* Where cells live. A chunk is 64 bricks: 64x64 cells in 2D, 64x8x8 in 3D. Every chunk has a slot
 * in one table, but only a chunk that holds something uneven, or that is being stepped, has
 * memory. The others are just the material that fills them.
 *
 * Points here count from the grid's corner. In a box those are the world's own coordinates too. The
 * grid of a streamed world holds *tracts* of it side by side, with frozen slots between: see
 * world/land/land.h. */
#ifndef TALUS_WORLD_GRID_H
#define TALUS_WORLD_GRID_H

#include "base/bits.h"
#include "world/box.h"
#include "world/breeze.h"
#include "world/cell.h"

#include <stdatomic.h>

enum {
    CHUNK_BRICKS = 64,
    CHUNK_CELLS = CHUNK_BRICKS * BRICK_WIDTH,
    SEVERAL_LIQUIDS = UINT16_MAX,
};

/* What woke a brick, and how many frames of that are remembered: see world/sleep.h. */
typedef enum Cause { CAUSE_MATTER, CAUSE_HEAT, CAUSE_PRESSURE, CAUSE_WIND, CAUSES } Cause;
enum { GENERATIONS = 3 };

/* A brick as the frame's survey found it. Bit x of a mask is cell x. */
typedef struct Survey {
    uint64_t calm;    /* liquid that neither rises nor falls */
    uint64_t fluid;   /* any liquid or gas */
    uint64_t gas;     /* air included */
    uint64_t fixed;   /* static matter, and what is beyond the world's side */
    uint64_t flagged; /* cells that may change by themselves */
    uint64_t flying;
    uint64_t warm;     /* air that rises */
    uint64_t pressing; /* gas that expands, and places whose pressure is held */
    uint16_t liquid;   /* the calm cells' material, or SEVERAL_LIQUIDS */
    uint16_t is;       /* the reaction classes that are here */
    uint16_t wants;    /* and those that are looked for */
} Survey;

typedef struct Coat Coat;

/* Brick (y, z) is number y + z * height. A mask of bricks has one bit for each. */
typedef struct Chunk {
    Brick bricks[CHUNK_BRICKS];
    Survey surveys[CHUNK_BRICKS];
    uint64_t marks[CHUNK_BRICKS]; /* a bit for each cell, for levelling's own use */
    uint64_t flood;               /* the levelling run whose marks those are */
    Breeze wind[WIND_ROWS];
    Breeze next_wind[WIND_ROWS]; /* between the wind's two passes */
    uint16_t shut[WIND_ROWS];    /* the nodes that the survey found closed to wind */
    bool windy;                  /* false only if `wind` is all zeros */
    Coat *coat;                  /* its paint, or NULL: see world/paint/coat.h */
    struct Chunk *next_spare;

    /* Bricks, while the world is on a GPU. */
    uint64_t stale;         /* whose cells here are out of date */
    uint64_t touched[2];    /* by the processor, lately and before that */
    _Atomic uint64_t ready; /* touched lately, and not stale */
} Chunk;

typedef struct Slot {
    Chunk *chunk; /* NULL where every cell is a new cell of `fill` */
    uint64_t stirred[CAUSES][GENERATIONS];
    uint64_t roused;  /* bricks whose matter has already marked all around them in this frame */
    uint64_t due;     /* bricks that the next survey must visit */
    uint64_t awake;   /* bricks that the last frame visited; only for the host to see */
    uint64_t watched; /* bricks that it must visit once the frame is `alarm` */
    uint64_t alarm;
    uint64_t calm, flying, pressing, farsighted; /* bricks whose survey has any such cell */
    uint64_t written;                            /* bricks that a GPU has yet to be sent */
    uint64_t revision;                           /* of the last change */
    uint64_t hash;                               /* of the cells at `hash_revision` */
    uint64_t hash_revision;
    uint64_t recorded; /* the revision at which the land's archive last had it right */
    uint32_t visit;    /* scratch, for finding vessels */
    uint16_t at[AXES]; /* in chunks */
    uint16_t fill;
    uint8_t extent[AXES]; /* cells that are inside the world */
    uint8_t idle_frames;
    uint8_t tract;
    bool is_frozen; /* it stands for land that is not active, and is all MATERIAL_BORDER */
    bool claimed;   /* scratch, for counting the chunks that a command needs */
} Slot;

/* A box of the world that lies in the grid in one piece. */
typedef struct Tract {
    Box cells;    /* in the world */
    Point offset; /* from the grid to the world */
} Tract;

typedef struct Device Device;

typedef struct Grid {
    const Allocator *allocator;
    const Tables *tables;
    int32_t size[AXES];
    int dimensions;
    int shift[AXES]; /* log2 of a chunk's sides */
    int32_t chunks[AXES];
    bool looped;
    Device *device; /* or NULL: see world/stepping/device.h */

    Tract *tracts;
    int tract_count;
    bool is_streamed;
    int64_t active_cells;

    Slot *slots;
    size_t slot_count;
    uint64_t revision;

    /* The slots that are awake, watched or lately used: a bit for each, and a list in order. */
    uint64_t *active_bits;
    Slot **active;
    size_t active_count;
    bool active_stale;

    Chunk *spares;
    size_t spare_count, resident_count, chunk_limit;
    Coat *spare_coats;
    size_t spare_coat_count, coat_count;
} Grid;

/* The cells that a world of this size is stored as: each side rounded up to whole chunks. */
int64_t tl_grid_padded_cells(const int64_t size[AXES]);

/* Makes a grid of air, whose first tract is all of it. False if memory ran out; it must still be
 * destroyed. */
bool tl_grid_init(Grid *grid, const Allocator *allocator, const Tables *tables,
                  const int32_t size[AXES], int tract_count, uint64_t memory_limit);
void tl_grid_destroy(Grid *grid);

/* Moves as many spare chunks as are worth keeping. */
void tl_grid_take_spares(Grid *grid, Grid *from);

/* Fails if so many chunks and coats would be past the memory limit. */
talus_status tl_grid_check_limit(const Grid *grid, size_t chunks, size_t coats, talus_error *error);

/* Makes sure that the next `count` chunks can be had without failing. */
talus_status tl_grid_reserve(Grid *grid, size_t count, talus_error *error);

/* Gives a slot memory for its cells, if it has none. */
talus_status tl_slot_load(Grid *grid, Slot *slot, talus_error *error);

/* Stops all the wind in a chunk. */
void tl_chunk_calm(Chunk *chunk);

/* Makes a slot all one material, and takes its memory back. */
void tl_slot_fill(Grid *grid, Slot *slot, int material);

/* Takes a slot's memory back if its cells are all alike, and bare. */
void tl_slot_compact(Grid *grid, Slot *slot);

/* The brick's cells for reading. A slot with no memory is written out into `scratch`. */
Brick *tl_slot_brick(const Grid *grid, const Slot *slot, int brick, Brick *scratch);

/* The survey of a brick; for a slot with no memory, that of its fill. */
static inline Survey tl_slot_survey(const Grid *grid, const Slot *slot, int brick) {
    if (slot->chunk) {
        return slot->chunk->surveys[brick];
    }
    const int16_t *row = grid->tables->survey[slot->fill].words;
    uint64_t air = slot->fill == TALUS_EMPTY ? tl_low_bits(slot->extent[X]) : 0;
    return (Survey){.fluid = air,
                    .gas = air,
                    .fixed = ~air,
                    .is = (uint16_t)row[SURVEY_IS],
                    .wants = (uint16_t)row[SURVEY_WANTS]};
}

static inline void tl_slot_activate(Grid *grid, Slot *slot) {
    size_t index = (size_t)(slot - grid->slots);
    uint64_t bit = tl_bit((int)(index % 64));
    if (!(grid->active_bits[index / 64] & bit)) {
        grid->active_bits[index / 64] |= bit;
        grid->active_stale = true;
    }
    slot->idle_frames = 0;
}

void tl_slot_deactivate(Grid *grid, const Slot *slot);

/* Brings `active` up to date. Activating a slot does not disturb a walk through the list. */
void tl_grid_list_active(Grid *grid);

static inline bool tl_inside(const Grid *grid, Point point) {
    return (uint32_t)point.at[X] < (uint32_t)grid->size[X] &&
           (uint32_t)point.at[Y] < (uint32_t)grid->size[Y] &&
           (uint32_t)point.at[Z] < (uint32_t)grid->size[Z];
}

/* Moves one cell along an axis, round a looped edge if need be. False if that is outside. */
static inline bool tl_step_point(const Grid *grid, Point *point, int axis, int direction) {
    int32_t next = point->at[axis] + direction;
    bool inside = (uint32_t)next < (uint32_t)grid->size[axis];
    point->at[axis] = inside ? next : next - direction * grid->size[axis];
    return inside || grid->looped;
}

static inline bool tl_step_across(const Grid *grid, Point *point, int face) {
    return tl_step_point(grid, point, face / 2, tl_face_direction(face));
}

static inline Slot *tl_slot_at(const Grid *grid, Point point) {
    size_t row = (size_t)(point.at[Z] >> grid->shift[Z]) * (size_t)grid->chunks[Y] +
                 (size_t)(point.at[Y] >> grid->shift[Y]);
    return &grid->slots[row * (size_t)grid->chunks[X] + (size_t)point.at[X] / BRICK_WIDTH];
}

/* From a point of the grid to its place in the world. One outside goes with the nearest slot. */
static inline Point tl_offset_at(const Grid *grid, Point point) {
    Point nearest = {{tl_clamp(point.at[X], 0, grid->size[X] - 1), 0, 0}};
    return grid->tracts[tl_slot_at(grid, nearest)->tract].offset;
}

static inline Point tl_world_point(const Grid *grid, Point point) {
    return tl_point_add(point, tl_offset_at(grid, point), 1);
}

/* The tract that holds a cell of the world, or -1. */
static inline int tl_tract_at(const Grid *grid, Point place) {
    int tract = grid->tract_count - 1;
    while (tract >= 0 && !tl_box_holds(grid->tracts[tract].cells, place)) {
        tract--;
    }
    return tract;
}

/* Finds where a cell of the world is in the grid, and returns its slot; NULL unless it is active.
 */
static inline Slot *tl_grid_find(const Grid *grid, Point place, Point *point) {
    int tract = tl_tract_at(grid, place);
    if (tract < 0) {
        return NULL;
    }
    *point = tl_point_add(place, grid->tracts[tract].offset, -1);
    Slot *slot = tl_slot_at(grid, *point);
    return slot->is_frozen ? NULL : slot;
}

/* Whether all of a box of the world, which is not empty, is active. */
static inline bool tl_is_all_active(const Grid *grid, Box cells) {
    const Box chunks = tl_box_shrunk(cells, grid->shift);
    FOR_EACH_POINT(chunk, chunks) {
        Point point;
        if (!tl_grid_find(grid, tl_box_swollen((Box){chunk, chunk}, grid->shift).low, &point)) {
            return false;
        }
    }
    return true;
}

static inline int tl_brick_at(const Grid *grid, Point point) {
    int y = point.at[Y] & ((1 << grid->shift[Y]) - 1);
    int z = point.at[Z] & ((1 << grid->shift[Z]) - 1);
    return y | z << grid->shift[Y];
}

/* The position of a brick's first cell. */
static inline Point tl_brick_origin(const Grid *grid, const Slot *slot, int brick) {
    return (Point){{slot->at[X] * BRICK_WIDTH,
                    (slot->at[Y] << grid->shift[Y]) + (brick & ((1 << grid->shift[Y]) - 1)),
                    (slot->at[Z] << grid->shift[Z]) + (brick >> grid->shift[Y])}};
}

/* A slot's cells, in the world. */
static inline Box tl_slot_cells(const Grid *grid, const Slot *slot) {
    Box box = tl_box_of_size((int32_t[]){slot->extent[X], slot->extent[Y], slot->extent[Z]});
    return tl_box_moved(
        box, tl_point_add(tl_brick_origin(grid, slot, 0), grid->tracts[slot->tract].offset, 1), 1);
}

void tl_grid_fetch(const Grid *grid, const Slot *slot, int brick);

/* The way to a brick's cells, for all but the kernels. The slot must have memory. */
static inline Brick *tl_brick(const Grid *grid, const Slot *slot, int brick) {
    if (grid->device &&
        !(atomic_load_explicit(&slot->chunk->ready, memory_order_acquire) >> brick & 1)) {
        tl_grid_fetch(grid, slot, brick);
    }
    return &slot->chunk->bricks[brick];
}

/* The slot must have memory. */
static inline CellAt tl_cell_at(const Grid *grid, Point point) {
    Brick *brick = tl_brick(grid, tl_slot_at(grid, point), tl_brick_at(grid, point));
    return tl_cell_in(brick, point.at[X] & (BRICK_WIDTH - 1));
}

/* These two work on any slot. A material here is a row of the tables. */
static inline int tl_material_at(const Grid *grid, Point point) {
    const Slot *slot = tl_slot_at(grid, point);
    return slot->chunk ? tl_material_of(tl_cell_at(grid, point)) : slot->fill;
}

Cell tl_read_cell(const Grid *grid, Point point);

static inline int tl_shown_at(const Grid *grid, Point point) {
    return grid->tables->kinds[tl_material_at(grid, point)].shown;
}

/* The next slot along an axis, round a looped edge if need be; NULL past any other edge. */
static inline Slot *tl_slot_beside(const Grid *grid, const Slot *slot, int axis, int direction) {
    ptrdiff_t stride = axis == X   ? 1
                       : axis == Y ? grid->chunks[X]
                                   : (ptrdiff_t)grid->chunks[X] * grid->chunks[Y];
    Slot *self = &grid->slots[slot - grid->slots];
    if ((uint32_t)(slot->at[axis] + direction) < (uint32_t)grid->chunks[axis]) {
        return self + direction * stride;
    }
    bool wraps = grid->looped && axis < grid->dimensions;
    return wraps ? self - direction * stride * (grid->chunks[axis] - 1) : NULL;
}

/* Whether a test holds for any slot that has part of a box, whose corners are inside the world. */
static inline bool tl_any_slot(const Grid *grid, Point low, Point high,
                               bool (*test)(const Slot *slot, uint64_t context), uint64_t context) {
    for (int32_t z = low.at[Z] >> grid->shift[Z]; z <= high.at[Z] >> grid->shift[Z]; z++) {
        for (int32_t y = low.at[Y] >> grid->shift[Y]; y <= high.at[Y] >> grid->shift[Y]; y++) {
            const Slot *row = &grid->slots[((size_t)z * (size_t)grid->chunks[Y] + (size_t)y) *
                                           (size_t)grid->chunks[X]];
            for (int32_t x = low.at[X] / BRICK_WIDTH; x <= high.at[X] / BRICK_WIDTH; x++) {
                if (test(&row[x], context)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* Such a test: whether its cells may have changed in this revision of the grid, or a later one. */
static inline bool tl_slot_has_changed(const Slot *slot, uint64_t revision) {
    return slot->revision >= revision;
}

/* How many there are of a cell, or a slot, and those that touch it, away from the edges. */
static inline int tl_neighbourhood_size(const Grid *grid) {
    return grid->dimensions == 3 ? 27 : 9;
}

/* Lists a slot and the up to 26 that touch it, and returns how many. */
int tl_slots_around(const Grid *grid, const Slot *slot, Slot *around[27]);

/* The bricks whose y, or z, within a chunk is 0. */
static inline uint64_t tl_first_layer(const Grid *grid, int axis) {
    return axis == Z ? 0xff : grid->dimensions == 3 ? 0x0101010101010101 : 1;
}

/* How many bricks apart two layers along y or z are. */
static inline int tl_layer_stride(const Grid *grid, int axis) {
    return axis == Z ? 1 << grid->shift[Y] : 1;
}

/* The bricks of a slot that are inside the world. */
static inline uint64_t tl_bricks_inside(const Grid *grid, const Slot *slot) {
    return tl_low_bits(slot->extent[Y]) * tl_first_layer(grid, Y) &
           tl_low_bits(slot->extent[Z] * tl_layer_stride(grid, Z));
}

/* The row of wind nodes that a brick lies in. */
static inline int tl_wind_row(const Grid *grid, int brick) {
    int y = brick & ((1 << grid->shift[Y]) - 1);
    int z = brick >> grid->shift[Y];
    return y / NODE_SIDE + z / NODE_SIDE * ((1 << grid->shift[Y]) / NODE_SIDE);
}

/* The bricks that lie in such a row. */
static inline uint64_t tl_wind_bricks(const Grid *grid, int row) {
    return grid->dimensions == 3 ? (uint64_t)0x0f0f0f0f << (row % 2 * NODE_SIDE + row / 2 * 32)
                                 : (uint64_t)0xf << row * NODE_SIDE;
}

static inline int tl_wind_rows(const Grid *grid) {
    return grid->dimensions == 3 ? WIND_ROWS / NODE_SIDE : WIND_ROWS;
}

/* NULL where there is no wind. */
static inline const Breeze *tl_breeze_of(const Grid *grid, const Slot *slot, int brick) {
    return slot->chunk && slot->chunk->windy ? &slot->chunk->wind[tl_wind_row(grid, brick)] : NULL;
}

/* A position as one number, and back. */
static inline uint64_t tl_point_key(Point point) {
    return (uint64_t)point.at[X] | (uint64_t)point.at[Y] << 16 | (uint64_t)point.at[Z] << 32;
}

static inline Point tl_key_point(uint64_t key) {
    return (Point){{(uint16_t)key, (uint16_t)(key >> 16), (uint16_t)(key >> 32)}};
}

#endif
