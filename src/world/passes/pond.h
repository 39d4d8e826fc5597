/* A pond is a connected body of one calm liquid. This finds ponds by flooding the survey's bit
 * masks, a run of cells at a time, sleeping bricks included. It never wraps round a looped edge. */
#ifndef TALUS_WORLD_PASSES_POND_H
#define TALUS_WORLD_PASSES_POND_H

#include "base/sort.h"
#include "world/grid.h"

#include <string.h>

/* Some cells of one brick. */
typedef struct Piece {
    Point origin;
    uint64_t cells;
} Piece;

/* The cells that a piece touches in the next brick across a face. The brick may be outside the
 * world. */
static inline Piece tl_piece_beside(Piece piece, int face) {
    int axis = face / 2;
    piece.origin.at[axis] += tl_face_direction(face) * (axis == X ? BRICK_WIDTH : 1);
    if (axis == X) {
        piece.cells =
            face % 2 ? piece.cells >> (BRICK_WIDTH - 1) : piece.cells << (BRICK_WIDTH - 1);
    }
    return piece;
}

/* Makes a box take in a piece. */
void tl_box_cover_piece(Box *box, Piece piece);

/* Of the brick at `origin`. Outside the world it is all zeros. */
static inline Survey tl_survey_at(const Grid *grid, Point origin) {
    return tl_inside(grid, origin)
               ? tl_slot_survey(grid, tl_slot_at(grid, origin), tl_brick_at(grid, origin))
               : (Survey){0};
}

/* What a pond levels against. Each is dealt with apart, so air never trades places with oil. */
typedef enum Medium { MEDIUM_GAS, MEDIUM_LIQUID, MEDIA } Medium;

typedef struct Pieces {
    Piece *items;
    size_t count, capacity;
} Pieces;

typedef struct Pond {
    int material; /* of the pack, so melts of any origin are one liquid */
    Piece *pieces;
    size_t count, capacity;
    /* The few of them that may have each medium above or beside them. */
    Pieces rims[MEDIA];
    Box bounds;
} Pond;

/* The calm cells of a brick that no pond of this `flood` has taken yet. Each levelling run has a
 * flood number of its own. */
static inline uint64_t tl_unflooded(Chunk *chunk, int brick, uint64_t flood) {
    if (chunk->flood != flood) {
        chunk->flood = flood;
        memset(chunk->marks, 0, sizeof chunk->marks);
    }
    return chunk->surveys[brick].calm & ~chunk->marks[brick];
}

/* Finds the pond that holds a calm cell. False if memory ran out. */
bool tl_pond_find(const Grid *grid, Point seed, uint64_t flood, Pond *pond);

/* Whether any of it rests on something. A blob that has only just begun to fall does not. */
bool tl_pond_is_held(const Grid *grid, const Pond *pond);

/* Those of a brick's cells that are of one material of the pack. */
uint64_t tl_cells_of(const Grid *grid, const Slot *slot, int brick, uint64_t cells, int material);

/* The calm cells of the brick at `origin` whose liquid is lighter than `material`. Outside the
 * world there are none. */
uint64_t tl_lighter_liquid(const Grid *grid, Point origin, int material);

#endif
