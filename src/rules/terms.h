/* Places, and all that a rule may know besides cells and tables. */
#ifndef TALUS_RULES_TERMS_H
#define TALUS_RULES_TERMS_H

#include "base/mix.h"
#include "rules/words.h"

enum { X, Y, Z, AXES };

/* A set of axes. A block's corner is the set along which that cell is the second. */
enum { ALONG_X = 1 << X, ALONG_Y = 1 << Y, ALONG_Z = 1 << Z, CORNERS = 8 };

enum { CENTRE_REACH = 4096 }; /* offsets from the centre are scaled to stay below this */

/* A cell's position. */
typedef struct Point {
    int32_t at[AXES];
} Point;

/* The terms of one pass over the world. With no arrays, it can be a GPU's uniform block. */
typedef struct Terms {
    int32_t shape;   /* the axes along which a block is two cells long */
    int32_t shifted; /* those of them along which blocks start at odd cells */
    Flag ends_step;  /* it is the last of a step's passes of motion */
    uint32_t salt, lasting_salt;

    int32_t frame; /* its low 16 bits */
    int32_t dimensions, width, height, depth;
    int32_t centre_scale; /* offsets from the centre are divided by this, to fit CENTRE_REACH */
    Flag falls, radial;   /* gravity is down, or to the centre */
    Flag looped, leaks;   /* the edges loop, or are void */
    Flag air_moves, pressure_changes, ambient_heat;
    int32_t air_heat, least_strain;
} Terms;

static inline int32_t tl_side(const Terms *terms, int axis) {
    return axis == X ? terms->width : axis == Y ? terms->height : terms->depth;
}

/* Up to one cell along an axis. That leads round a looped edge, and out past any other. */
static inline Point tl_moved(const Terms *terms, Point point, int axis, int direction) {
    int32_t next = point.at[axis] + direction;
    int32_t side = tl_side(terms, axis);
    point.at[axis] = terms->looped && (next < 0 || next >= side) ? next - direction * side : next;
    return point;
}

/* How far the middle of `side` cells from `first` lies from the centre, as rules/gravity.h wants.
 */
static inline int32_t tl_centre_offset(const Terms *terms, int axis, int32_t first, int side) {
    int32_t half_cells = axis < terms->dimensions ? 2 * first + side - tl_side(terms, axis) : 0;
    int32_t size = tl_abs(half_cells);
    size = terms->centre_scale > 1 ? size / terms->centre_scale : size;
    return half_cells < 0 ? -size : size;
}

/* The same for a block. A flat one counts as half a cell nearer along the axis that it lacks.
 * Otherwise that axis would be down in every block that leads inwards from a cell on a diagonal,
 * and the cell would hang. */
static inline int32_t tl_block_offset(const Terms *terms, int axis, int32_t first) {
    int spans = terms->shape >> axis & 1;
    int32_t offset = tl_centre_offset(terms, axis, first, 1 + spans);
    return spans != 0 || terms->shape == 0 ? offset : offset - tl_clamp(offset, -1, 1);
}

/* The dice for one place, from a salt that stands for the seed, the time and the purpose. */
static inline uint32_t tl_dice_at(uint32_t salt, Point point) {
    return tl_mix(tl_mix(salt, (uint32_t)point.at[Y] | (uint32_t)point.at[Z] << 16),
                  (uint32_t)point.at[X]);
}

#endif
