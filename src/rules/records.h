/* The records of a compiled pack. They hold no pointers and lie in memory as GLSL's std430 has
 * them, so a GPU reads the very same bytes. */
#ifndef TALUS_RULES_RECORDS_H
#define TALUS_RULES_RECORDS_H

#include "base/mix.h"
#include "rules/language.h"
#include "rules/words.h"

enum {
    NEVER = 0x7fffffff, /* a threshold that nothing reaches */
    NO_RULE = -1,
    TIMES_ONE = 1 << 16,
    BURN_PERIOD = 2, /* frames, on average, between the beats of a burning cell */
};

/* GLSL has no 64-bit numbers. There they are pairs of words, which only these functions use. */
#ifndef GL_ES
typedef uint64_t Chance; /* a probability, out of 2^32 */

static inline bool tl_is_possible(Chance chance) {
    return chance != 0;
}

static inline bool tl_is_lucky(uint32_t die, Chance chance) {
    return die < chance;
}

/* It stops far above certain, so that the order of modifiers does not matter. */
static inline Chance tl_boosted(Chance chance, uint32_t times) {
    const Chance most = (Chance)1 << 37;
    chance = chance * times / TIMES_ONE;
    return chance < most ? chance : most;
}
#endif

/* Part of one of the tables' arrays. */
typedef struct Slice {
    int32_t first, count;
} Slice;

/* A measure must be from `least` to `most`: a count, frames, or in the units of rules/words.h. */
typedef struct Test {
    Measure measure;
    int32_t of; /* a selector */
    int32_t least, most;
} Test;

/* Of a slice of lots, the first that a die is below wins. */
typedef struct Lot {
    Chance below;
    int32_t material;
} Lot;

typedef struct Boost {
    Slice when;
    uint32_t times; /* out of TIMES_ONE */
} Boost;

typedef struct Rule {
    Chance chance;  /* on a frame when it rolls */
    int32_t period; /* it rolls on one frame in so many, a power of two */
    Behaviour behaviour;
    int32_t with, also; /* selectors, or NO_SELECTOR */
    int32_t faces;      /* a bit for each that a partner may be across */
    Slice when, boosts, zones;
    Slice become, other, also_become; /* lots */
    int32_t heat, pressure, push;
} Rule;

typedef struct Phase {
    int32_t temperature; /* it is stable up to here */
    int32_t heat;        /* and changes beyond this; NEVER or -NEVER if it has no such change */
    int32_t become, releases;
    Flag exact; /* it passes all its energy to one new cell */
} Phase;

typedef struct Fuel {
    Chance wear;      /* that a beat spends a stage */
    int32_t ignition; /* a temperature, or NEVER */
    int32_t flame, temperature;
    int32_t stages;
    int32_t heat, flame_heat; /* of the fuel and of its flame, at that temperature */
} Fuel;

typedef struct Charge {
    int32_t ignition, shock; /* a temperature and a pressure, or NEVER */
    int32_t pressure, become, temperature;
} Charge;

/* What all the rows of one material share. */
typedef struct Conduct {
    Slice rules, variants;
    int32_t cloning;           /* one of its rules, or NO_RULE */
    Slice remains, ash;        /* lots */
    int32_t through, reflects; /* selectors, or NO_SELECTOR */
} Conduct;

/* What the passes that take one cell at a time need to know of a row. */
typedef struct Kind {
    uint64_t is, wants; /* as in the survey's row, but finer */
    int64_t latent;     /* a cell's energy is its heat plus this */
    int64_t hardness;   /* in mass times speed squared */

    int32_t shown, origin; /* materials of the pack; the origin may be MATERIAL_AIR */
    int32_t variant;       /* 0, or 1 more than its index */
    int32_t base;          /* the row that it is a variant of, or itself */
    int32_t first_variant; /* the base's variants' rows follow one another */

    int32_t traits;
    Flag is_loose;       /* its material is a powder, a liquid or a gas other than air */
    int32_t ray_speed;   /* or 0 */
    int32_t temperature; /* of a new cell */
    int32_t heat;        /* that goes with it */
    Phase hot, cold;
    Flag fills; /* a chunk full of new cells of it never changes by itself */

    /* These say what the life word holds. A deadline is never 0, which stands for a cell that has
     * no lifetime and has outgrown every age that its rules ask. */
    int32_t lifetime; /* mean frames; 0 is for ever */
    int32_t ageing;   /* without a lifetime, frames until it has outgrown them; or 0 */
    Flag asks_age, clones;
    Fuel fuel;

    Charge charge;
    int32_t expansion;
    int32_t mass;     /* kg/m³, at least 1 */
    int32_t strength; /* the difference in pressure that breaks it, or NEVER */
    int32_t debris;   /* or TALUS_NO_MATERIAL */
    Conduct conduct;
} Kind;

/* `variant` is as in Kind. */
static inline int tl_variant_of(const Kind *kind, int variant) {
    return variant != 0 ? kind->first_variant + variant - 1 : kind->base;
}

#endif
