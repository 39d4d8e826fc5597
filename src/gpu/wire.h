/* What the processor and the shaders say to each other. It is read as C and as GLSL.
 *
 * The GPU holds every cell of the world, as its eight words together. A brick's *number* is its
 * slot's index times 64 plus its own, and a cell's is that times 64 plus its x. */
#ifndef TALUS_GPU_WIRE_H
#define TALUS_GPU_WIRE_H

#include "rules/terms.h"

/* The buffers, by binding. */
#define BUFFER_CELLS 0
#define BUFFER_MARKS 1 /* a word for each brick; outside a batch, none has a stir */
#define BUFFER_WORK 2  /* a Work for each slot that the batch could reach */
#define BUFFER_LISTS 3 /* Lists, and then the strips of the pass in hand */
#define BUFFER_WORDS 4 /* the small tables, behind a word for each that says where it starts */
#define BUFFER_KINDS 5
#define BUFFER_RULES 6
#define BUFFER_WIND 7    /* the Breezes of the windy slots */
#define BUFFER_PATCHES 8 /* Patches, and the cells that they write */
#define BUFFER_PARCEL 9
#define BUFFER_SURVEYS 10 /* these three come back */
#define BUFFER_CHANGES 11
#define BUFFER_BRICKS 12
#define BUFFERS 13

#define GROUP_SIZE 64    /* invocations; also a brick's cells, and a chunk's bricks */
#define GROUP_COLUMNS 32 /* groups are laid in rows, as a dispatch has only 65,535 a side */
#define MOST_PASSES 24   /* in a batch */

/* After the three tables of rules/row.h. */
enum { WORDS_SETS = 3, WORDS_TESTS, WORDS_LOTS, WORDS_BOOSTS, WORDS_VARIANTS, WORDS_TABLES };

/* A brick's marks. world/sleep.h explains the first five. */
enum {
    MARK_MOTION = 1 << 0, /* awake to motion */
    MARK_MOVED = 1 << 1,  /* and that because of this frame */
    MARK_PRESSURE = 1 << 2,
    MARK_HEAT = 1 << 3,
    MARK_DUE = 1 << 4,
    MARK_STALE = 1 << 5,  /* the processor's copy is out of date */
    MARK_WANTED = 1 << 6, /* and if so, it is to be read back */
    MARK_DRAGGED = 1 << 7,
    MARK_WRITTEN = 1 << 8,

    /* Three bits each, as in a Stir: anywhere, at its first cell, and at its last. */
    STIR_MATTER = 9,
    STIR_PRESSURE = 12,
    STIR_HEAT = 15,

    /* From here, bit i asks for a survey within 2^i frames. */
    FIRST_WATCH = 18,
    LONGEST_WATCH = 12,
};

/* What a pass is awake to. */
enum { WAKE_MOTION, WAKE_PRESSURE, WAKE_HEAT, WAKE_SURVEY };

typedef struct Work {
    int32_t slot;
    int32_t wind; /* its first row in the wind's buffer, or -1 */
    int32_t marks[GROUP_SIZE];
} Work;

/* One pass's list of strips. It begins as glDispatchComputeIndirect's arguments. */
typedef struct List {
    int32_t columns, rows, layers;
    int32_t count;
} List;

typedef struct Lists {
    List passes[MOST_PASSES];
    int32_t changes, bricks; /* how many were found, though there may not have been room */
} Lists;

/* A row of blocks, as in world/stepping/strip.h. */
typedef struct Row {
    int32_t brick;
    int32_t margins; /* the axes along which it begins just outside the world */
    int32_t wind;    /* as in Work, but its own row */
} Row;

/* Writes some cells of a brick. */
typedef struct Patch {
    int32_t brick;
    int32_t source, stride; /* in the parcel; a stride of 0 repeats one cell */
    uint32_t cells[2];
    Flag only_air;
} Patch;

enum {
    SEEN_CALM,
    SEEN_FLUID,
    SEEN_GAS,
    SEEN_FIXED,
    SEEN_FLAGGED,
    SEEN_FLYING,
    SEEN_WARM,
    SEEN_PRESSING,
    SEEN_MIXED, /* the even cell of each pair of different densities */
    SEEN_MASKS
};

typedef struct SurveyReport {
    int32_t brick;
    uint32_t masks[2 * SEEN_MASKS];
    uint32_t classes; /* `is`, and above it `wants` */
    uint32_t liquids; /* the bits that are set in any calm material, and above them those clear */
} SurveyReport;

/* All that one dispatch is told. */
typedef struct Order {
    Terms terms;
    int32_t wake, list;
    int32_t first, count; /* of the work, the patches or the strips */
    int32_t room;         /* for changes or bricks */
} Order;

#endif
