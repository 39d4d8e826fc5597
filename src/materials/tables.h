/* A pack compiled to the integers that the engine runs on. Only exactly rounded arithmetic is used
 * on the way, so the tables are the same on every platform.
 *
 * There is a row for each of the pack's materials, and one more for each melt with an origin: lava
 * that will set as glass has its own setting point and latent heat, at no cost to the kernels. */
#ifndef TALUS_MATERIALS_TABLES_H
#define TALUS_MATERIALS_TABLES_H

#include "base/bits.h"
#include "materials/pack.h"
#include "rules/row.h"
#include "rules/words.h"

enum {
    /* What lies outside a world with solid edges. It is static, insulates, and never changes. */
    MATERIAL_BORDER = TALUS_MAX_MATERIALS + 1,
    FIRST_MELT,
    MATERIAL_ROWS = MATTER_MATERIAL + 1,

    FRAMES_PER_SECOND = TALUS_STEPS_PER_SECOND / TALUS_STEPS_PER_FRAME,
    LEAST_HIDDEN = -2048 * KELVIN, /* the lowest temperature with latent heat taken off */
    BURN_PERIOD = 2,               /* frames, on average, between the beats of a burning cell */
    FUEL_STAGES = 8,
    NEVER = INT32_MAX, /* a threshold that nothing reaches */
};

/* A probability, out of 2^32. */
typedef uint64_t Chance;

typedef struct TableRow {
    _Alignas(16) int16_t words[ROW_WORDS];
} TableRow;

/* One side of a reaction between two touching cells. */
typedef struct PairRule {
    uint64_t tag;          /* the partner has this tag, */
    int16_t with;          /* or is this material */
    int16_t become, other; /* or MATERIAL_SELF */
    uint16_t period;       /* it rolls on one frame in so many, a power of two */
    int32_t count, hotter_than, colder_than;
    Chance chance; /* on such a frame */
} PairRule;

typedef struct Leavings {
    int16_t material;
    Chance share;
} Leavings;

typedef struct Phase {
    int32_t temperature; /* it is stable up to here */
    int32_t heat;        /* and changes beyond this; NEVER or -NEVER if it has no such change */
    int16_t become, releases;
    bool exact; /* it passes all its energy to one new cell */
} Phase;

typedef struct Fuel {
    int32_t ignition; /* a temperature, or NEVER */
    int16_t flame, temperature;
    Chance wear; /* that a beat spends a stage */
    int16_t stages;
    Leavings ash;
} Fuel;

typedef struct Charge {
    int32_t ignition, shock; /* a temperature and a pressure, or NEVER */
    int16_t pressure, become, temperature;
} Charge;

/* What the passes that take one cell at a time need to know of a row. */
typedef struct Kind {
    int16_t shown, origin; /* of the pack; the origin is TALUS_EMPTY except in a melt's row */
    int16_t traits;
    int16_t temperature; /* of a new cell */
    int32_t heat;        /* that goes with it */
    int64_t latent;      /* a cell's energy is its heat plus this */
    Phase hot, cold;
    bool fills; /* a chunk full of new cells of it never changes by itself */

    uint16_t lifetime; /* mean frames; 0 is for ever */
    Leavings remains;
    Fuel fuel;
    Charge charge;
    Chance cloning;
    int16_t cloning_pressure, expansion;

    int32_t mass;     /* kg/m³, at least 1 */
    int64_t hardness; /* in mass times speed squared */
    int32_t strength; /* the difference in pressure that breaks it, or NEVER */
    int16_t debris;   /* or TALUS_NO_MATERIAL */

    uint64_t tags;
    uint32_t first_rule, rule_count;
} Kind;

typedef struct Tables {
    TableRow thermal[MATERIAL_ROWS];
    TableRow survey[MATERIAL_ROWS];
    TableRow shock[MATERIAL_ROWS];
    Kind kinds[MATERIAL_ROWS];
    int material_count, melts_end; /* rows between the first and FIRST_MELT are unused */
    int16_t least_strain;          /* no lower pressure breaks or sets off anything */
    PairRule rules[];
} Tables;

#define FOR_EACH_ROW(row, tables)                                                                  \
    for (int row = 0; (row) < (tables)->melts_end;                                                 \
         (row) = (row) + 1 == (tables)->material_count ? FIRST_MELT : (row) + 1)

/* Release the result with tl_release. NULL if memory ran out. */
Tables *tl_tables_create(const Allocator *allocator, const Pack *pack);

/* Sets the columns that depend on whether air trades heat, and on whether it moves. */
void tl_tables_set_air(Tables *tables, const Pack *pack, bool ambient_heat, bool air_moves);

/* The row of a melt with an origin, or TALUS_NO_MATERIAL if nothing melts that way. */
int tl_melt_row(const Tables *tables, int melt, int origin);

static inline bool tl_is_partner(const Tables *tables, const PairRule *rule, int row) {
    return tables->kinds[row].shown == rule->with || tables->kinds[row].tags & rule->tag;
}

/* Whether new cells of two filling materials can touch for ever without any change. */
bool tl_inert_together(const Tables *tables, int a, int b);

#endif
