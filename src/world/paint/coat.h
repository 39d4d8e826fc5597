/* Where paint lives. A chunk has a *coat*, a colour for each cell, only while paint is in it or
 * about to come. Empty cells never have any. Nothing that decides the physics reads it. */
#ifndef TALUS_WORLD_PAINT_COAT_H
#define TALUS_WORLD_PAINT_COAT_H

#include "world/grid.h"

/* sRGB and straight alpha, with red in the lowest byte. 0 is none; any other has some alpha. */
typedef uint32_t Paint;
enum { PAINT_CHANNELS = 4, PAINT_ALPHA = 3 };

struct Coat {
    Paint cells[CHUNK_BRICKS][BRICK_WIDTH];
    _Atomic uint64_t bricks; /* that may have any; the jobs of a pass add to it */
    Coat *next;              /* among the spares; otherwise NULL, or what a smudge is making */
};

static inline int tl_paint_channel(Paint paint, int channel) {
    return (int)(paint >> 8 * channel & UINT8_MAX);
}

static inline Paint tl_paint_of(const uint8_t rgba[PAINT_CHANNELS]) {
    return rgba[PAINT_ALPHA]
               ? rgba[0] | (Paint)rgba[1] << 8 | (Paint)rgba[2] << 16 | (Paint)rgba[3] << 24
               : 0;
}

/* NULL if it has none. */
static inline Coat *tl_coat_of(const Slot *slot) {
    return slot->chunk ? slot->chunk->coat : NULL;
}

/* Accepts NULL. */
static inline uint64_t tl_painted_bricks(const Coat *coat) {
    return coat ? atomic_load_explicit(&coat->bricks, memory_order_relaxed) : 0;
}

/* Whether any cell really has some. Accepts NULL. */
bool tl_has_paint(const Coat *coat);

static inline void tl_coat_mark(Coat *coat, int brick) {
    if (!(tl_painted_bricks(coat) >> brick & 1)) {
        atomic_fetch_or_explicit(&coat->bricks, tl_bit(brick), memory_order_relaxed);
    }
}

static inline void tl_coat_put(Coat *coat, int brick, int x, Paint paint) {
    coat->cells[brick][x] = paint;
    if (paint) {
        tl_coat_mark(coat, brick);
    }
}

static inline Paint tl_paint_at(const Grid *grid, Point point) {
    const Coat *coat = grid->coat_count ? tl_coat_of(tl_slot_at(grid, point)) : NULL;
    return coat ? coat->cells[tl_brick_at(grid, point)][point.at[X] % BRICK_WIDTH] : 0;
}

/* Makes sure that the next `count` coats can be had without failing, along with `chunks` chunks
 * that have been reserved. */
talus_status tl_coats_reserve(Grid *grid, size_t count, size_t chunks, talus_error *error);

/* The same before matter is moved among so many chunks. It does nothing in a bare world. */
static inline talus_status tl_paint_may_move(Grid *grid, size_t count, talus_error *error) {
    return grid->coat_count ? tl_coats_reserve(grid, count, 0, error) : TALUS_OK;
}

/* Takes a reserved coat, which is bare, and gives one back. The second accepts NULL. */
Coat *tl_coat_take(Grid *grid);
void tl_coat_return(Grid *grid, Coat *coat);

/* Frees the spares beyond what stepping may want, which in a bare world is all. */
void tl_coats_trim(Grid *grid);

/* Gives a chunk a coat, if it has none. */
talus_status tl_coat_load(Grid *grid, Chunk *chunk, talus_error *error);

/* Takes a chunk's coat away; the second, only if no paint is left in it. */
void tl_coat_strip(Grid *grid, Chunk *chunk);
void tl_coat_tidy(Grid *grid, Chunk *chunk);

/* These stir nothing. The slots must have memory, and a coat or one in reserve for any paint that
 * they are given. */
void tl_paint_put(Grid *grid, Point point, Paint paint);
void tl_paint_exchange(Grid *grid, Point a, Point b);

static inline void tl_paint_swap(Grid *grid, Point a, Point b) {
    if (grid->coat_count) {
        tl_paint_exchange(grid, a, b);
    }
}

/* tl_cell_swap, paint and all. */
static inline void tl_swap_matter(Grid *grid, Point a, Point b) {
    tl_cell_swap(tl_cell_at(grid, a), tl_cell_at(grid, b));
    tl_paint_swap(grid, a, b);
}

/* For a cell that has just been changed. */
static inline void tl_paint_drop_if_empty(Grid *grid, Point point) {
    if (grid->coat_count && tl_material_at(grid, point) == TALUS_EMPTY) {
        tl_paint_put(grid, point, 0);
    }
}

/* Takes the paint off a brick's cells; bit x of the mask is cell x. */
static inline void tl_paint_erase(const Slot *slot, int brick, uint64_t cells) {
    Coat *coat = tl_coat_of(slot);
    FOR_EACH_BIT(x, coat ? cells : 0) {
        coat->cells[brick][x] = 0;
    }
}

#endif
