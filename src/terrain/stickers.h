/* A sticker is a thing built of simple solids, such as a tree or a house, that is put on the land
 * after the ground is made. A scatter says where. */
#ifndef TALUS_TERRAIN_STICKERS_H
#define TALUS_TERRAIN_STICKERS_H

#include "terrain/block.h"
#include "terrain/formulas.h"

enum {
    PART_UNIT = 16, /* a part's lengths are in this fraction of a cell */
    STICKER_MOST_PARTS = 512,
    STICKER_REACH_2D = 64, /* cells from its anchor along any axis, at its largest size */
    STICKER_REACH_3D = 192,
};

typedef enum PartShape { PART_BOX, PART_BALL, PART_LINE, PART_CONE, PART_SHAPES } PartShape;

typedef struct Part {
    uint8_t shape, material;
    int16_t speckle;
    int32_t from[3], to[3]; /* a box's faces, a ball's centre, or the ends of a line or a cone */
    int32_t radius[3];      /* a ball's along each axis, or else at the two ends */
    int32_t taper[3];       /* how far a box's sides draw in, for each cell up */
    int32_t rough;
    int32_t low[3], high[3]; /* the cells that it may cover */
} Part;

typedef struct Sticker {
    Part *parts; /* later ones cover earlier ones */
    int part_count;
    int32_t low[3], high[3];
    bool covers[256]; /* by material */
} Sticker;

typedef struct Stickers {
    Sticker *items;
    int count;
} Stickers;

/* Mirrored in x, and then turned about y. */
typedef struct Pose {
    int32_t at[3];
    int32_t size; /* in fixed point */
    int32_t quarter_turns;
    bool is_mirrored;
} Pose;

typedef enum Footing { FOOTING_FLOOR, FOOTING_FLAT, FOOTING_CEILING, FOOTING_POOL } Footing;

typedef struct Scatter {
    const Sticker *sticker;
    uint32_t salt;
    int32_t spacing[2], chance, size[2];
    uint32_t patch_pitch; /* 0 if it is not in patches */
    bool is_turned;
    int32_t reach;     /* along x and z, at its largest */
    int32_t low, high; /* along y, likewise */
    Footing footing;   /* in 2D; the rest are for 3D */
    int32_t offset[2], jitter;
    int32_t level; /* below 0 to stand on the ground */
    Where where;
} Scatter;

typedef struct Scatters {
    Scatter *items;
    int count;
} Scatters;

/* A sticker at one fixed place. */
typedef struct Landmark {
    const Sticker *sticker;
    Pose pose;
} Landmark;

/* ---- stickers_read.c ---- */

bool tl_stickers_read(Reading *reading, const Node *node);
bool tl_scatters_read(Reading *reading, const Node *node, Scatters *scatters);
bool tl_landmarks_read(Reading *reading, const Node *node, Landmark **landmarks, int *count);

/* ---- stickers.c ---- */

/* The part in a pose, with its `low` and `high` worked out. `at` must be small. */
Part tl_part_posed(const Part *part, const Pose *pose, int dimensions);

/* Rolls whether the scatter has a sticker at the place (u, v), and how it is posed, but for `at`.
 */
bool tl_scatter_roll(const Scatter *scatter, uint32_t seed, int32_t u, int32_t v, int dimensions,
                     Pose *pose);

void tl_sticker_put(const Sticker *sticker, const Pose *pose, int dimensions, const Block *block);

#endif
