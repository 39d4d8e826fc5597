/* What a catalogue and a construction are. */
#ifndef TALUS_CONSTRUCT_PARTS_H
#define TALUS_CONSTRUCT_PARTS_H

#include "base/arena.h"
#include "construct/construct.h"
#include "materials/pack.h"
#include "world/box.h"

#include <stdlib.h>

enum { MOST_FLAWS = 24, OUTPUT_BYTES = 4096, FACES = 2 * AXES };

struct Catalogue {
    Pack *pack;
};

/* One cell of a construction. All zeros is one that the program left alone. */
typedef struct Piece {
    uint16_t material, origin;
    int16_t temperature; /* in the engine's unit */
    bool is_drawn;       /* which tells a room from the air outside */
    bool is_intended;    /* the lint passes over it */
    uint8_t paint[4];
} Piece;

typedef enum FootingKind { FOOTING_OF_BASE, FOOTING_GIVEN, FOOTING_NONE } FootingKind;

typedef struct Footing {
    FootingKind kind;
    Piece piece; /* if it is given */
} Footing;

struct Construction {
    Pack *pack;
    bool is_3d;
    Box box;
    Piece *pieces; /* of the box, x first */
    uint64_t cells;
    Footing footing;
    char variant[CONSTRUCTION_NAME_BYTES];
    char output[OUTPUT_BYTES];
    Flaw flaws[MOST_FLAWS];
    int32_t flaw_count;
    Arena messages;
};

/* Zeroed items, one for each cell of a box that may be empty; NULL for want of memory. */
static inline void *allocate_for(Box box, size_t item_size) {
    const size_t volume = tl_box_volume(box);
    return calloc(volume > 0 ? volume : 1, item_size);
}

static inline size_t box_index(Box box, Point point) {
    const Point within = tl_point_add(point, box.low, -1);
    const int32_t row = within.at[Z] * tl_box_side(box, Y) + within.at[Y];
    return (size_t)row * (size_t)tl_box_side(box, X) + (size_t)within.at[X];
}

/* Faces count -x, +x, -y, +y, -z, +z. */
static inline Point across_face(Point point, int face) {
    point.at[face / 2] += face % 2 ? 1 : -1;
    return point;
}

static inline int count_faces(const Construction *construction) {
    return construction->is_3d ? FACES : FACES - 2;
}

enum { FACE_DOWN = 2 * Y, FACE_UP };

static inline Piece piece_at(const Construction *construction, Point point) {
    return tl_box_holds(construction->box, point)
               ? construction->pieces[box_index(construction->box, point)]
               : (Piece){0};
}

#endif
