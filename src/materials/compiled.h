/* Rules compiled to integers, in the same order as in materials/rule.h. */
#ifndef TALUS_MATERIALS_COMPILED_H
#define TALUS_MATERIALS_COMPILED_H

#include "materials/rule.h"
#include "rules/words.h"

enum {
    MATERIAL_ROWS = MATTER_MATERIAL + 1,
    NEVER = INT32_MAX, /* a threshold that nothing reaches */
    TIMES_ONE = 1 << 16,
};

/* A probability, out of 2^32. */
typedef uint64_t Chance;

/* The rows of the tables that a selector matches. */
typedef struct RowSet {
    uint64_t bits[MATERIAL_ROWS / 64];
} RowSet;

static inline bool tl_in_set(const RowSet *set, int row) {
    return set->bits[row / 64] >> row % 64 & 1;
}

/* A measure must be from `least` to `most`: a count, frames, or in the units of rules/words.h. */
typedef struct Test {
    Measure measure;
    const RowSet *of;
    int32_t least, most;
} Test;

typedef struct Tests {
    const Test *items;
    size_t count;
} Tests;

/* The first lot that a die is below wins. */
typedef struct Lot {
    int material;
    Chance below;
} Lot;

typedef struct Lottery {
    const Lot *lots;
    size_t count;
} Lottery;

static inline int tl_draw_lot(Lottery lottery, uint32_t die, int otherwise) {
    for (size_t i = 0; i < lottery.count; i++) {
        if (die < lottery.lots[i].below) {
            return lottery.lots[i].material;
        }
    }
    return otherwise;
}

typedef struct Boost {
    Tests when;
    uint32_t times; /* out of TIMES_ONE */
} Boost;

typedef struct Zone {
    int32_t radius, radius_squared;
    const RowSet *with; /* or NULL, for everything */
    Chance chance;
    Lottery become;
    int32_t heat;
} Zone;

typedef struct Rule {
    Behaviour behaviour;
    const RowSet *with, *also; /* or NULL */
    unsigned faces;            /* a bit for each that a partner may be across */
    uint32_t period;           /* it rolls on one frame in so many, a power of two */
    Chance chance;             /* on such a frame */
    Tests when;
    const Boost *boosts;
    size_t boost_count;
    Lottery become, other, also_become;
    int32_t heat, pressure, push;
    const Zone *zones;
    size_t zone_count;
} Rule;

#endif
