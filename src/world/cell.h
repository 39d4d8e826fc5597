/* One cell at a time: how its words lie in a brick, and the plain record that commands, saves and
 * the rarer rules work with. */
#ifndef TALUS_WORLD_CELL_H
#define TALUS_WORLD_CELL_H

#include "materials/thermal.h"
#include "rules/terms.h"

#include <stdlib.h>

enum {
    BRICK_WIDTH = 64,
    BRICK_LANES = BRICK_WIDTH / 2,
    FULL_SPEED = TALUS_STEPS_PER_SECOND,                /* cells/s that SPEED_ONE stands for */
    SPEED_PER_CELL = SPEED_ONE / TALUS_STEPS_PER_FRAME, /* that crosses one in a frame */
};

/* A run of 64 cells along x: the unit of storage and of sleep. Even and odd x lie apart, so one
 * corner of 32 blocks is one cache line of each plane. */
typedef struct Brick {
    _Alignas(64) int16_t words[2][PLANES][BRICK_LANES];
} Brick;

/* A cloning cell's life word holds the material that it copies, and above that its strain. */
enum { STRAIN_SHIFT = MATTER_SHADE_SHIFT, MOST_STRAIN = 31 };

/* A cell's place in a brick: the address of its first word. */
typedef struct CellAt {
    int16_t *words;
} CellAt;

typedef struct Cell {
    uint16_t material; /* a row of the tables */
    uint16_t shade;    /* 0 in air, rays and terrain: see world/solid.h */
    int32_t heat;
    int16_t velocity[AXES];
    uint16_t life;
    int16_t pressure;
} Cell;

static inline CellAt tl_cell_in(Brick *brick, int x) {
    return (CellAt){(int16_t *)brick + (x & 1) * PLANES * BRICK_LANES + (x >> 1)};
}

static inline int16_t *tl_word(CellAt at, int plane) {
    return at.words + (ptrdiff_t)plane * BRICK_LANES;
}

static inline int tl_material_of(CellAt at) {
    return *tl_word(at, PLANE_MATTER) & MATTER_MATERIAL;
}

static inline int32_t tl_heat_of(CellAt at) {
    return *tl_word(at, PLANE_HEAT) * (1 << HEAT_FINE_BITS) + *tl_word(at, PLANE_HEAT_FINE);
}

static inline int32_t tl_top_speed(const Cell *cell) {
    return tl_max(abs(cell->velocity[X]), tl_max(abs(cell->velocity[Y]), abs(cell->velocity[Z])));
}

/* The life word for a lifetime that ends in this frame. It is never 0: see Kind. */
static inline uint16_t tl_deadline(uint64_t frame) {
    return (uint16_t)tl_max(1, (uint16_t)frame);
}

Cell tl_cell_load(CellAt at);

/* Limits the velocity to what the material can have, and gives static matter no pressure. */
void tl_cell_store(const Tables *tables, CellAt at, const Cell *cell);

/* Whether the rules could have made this cell. Its material must exist. */
bool tl_cell_is_sound(const Tables *tables, const Cell *cell, int dimensions);

/* Copies every word, as it is. */
void tl_cell_copy(CellAt to, CellAt from);

/* Exchanges the matter of two places. Pressure stays. */
void tl_cell_swap(CellAt a, CellAt b);

/* Sends a ray this way at its own speed. No direction leaves it as it is. */
void tl_cell_aim(const Tables *tables, Cell *cell, const int32_t direction[AXES]);

/* A new cell, at rest unless it is a ray, born in `frame`. The dice choose its shade and vary its
 * lifetime. */
Cell tl_cell_new(const Tables *tables, int material, uint64_t frame, uint32_t dice);

/* What it remembers, will set as, or copies; TALUS_EMPTY if nothing. */
int tl_origin_of(const Tables *tables, const Cell *cell);

/* The row of a material of the pack, without an origin or a variant that it cannot have. */
int tl_nearest_row(const Tables *tables, int material, int origin, int variant);

/* A cell as it is saved. Materials are the pack's, so that a save can follow them by name. */
typedef struct StoredCell {
    Cell cell;
    uint16_t origin;
    uint8_t variant;
} StoredCell;

StoredCell tl_cell_to_stored(const Tables *tables, Cell cell);

/* False if no cell could have been saved as this. Both of its materials must exist. */
bool tl_cell_from_stored(const Tables *tables, StoredCell stored, int dimensions, Cell *cell);

/* Fills the first `width` cells of a brick with new cells of a material that has no lifetime, and
 * the rest with the border. */
void tl_brick_fill(const Tables *tables, Brick *brick, int material, int width);

#endif
