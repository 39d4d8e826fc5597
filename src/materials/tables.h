/* A pack compiled to the integers that the engine runs on. Only exactly rounded arithmetic is used
 * on the way, so the tables are the same on every platform.
 *
 * There is a row for each of the pack's materials, and a *derived* one for each of its origins and
 * variants. So lava that will set as glass has its own setting point, and wet sand its own
 * friction, at no cost to the kernels. */
#ifndef TALUS_MATERIALS_TABLES_H
#define TALUS_MATERIALS_TABLES_H

#include "base/arena.h"
#include "base/bits.h"
#include "materials/compiled.h"
#include "materials/pack.h"
#include "rules/row.h"
#include "rules/words.h"

enum {
    /* What lies outside a world with solid edges. It is static, insulates, and never changes. */
    MATERIAL_BORDER = TALUS_MAX_MATERIALS + 1,
    FIRST_DERIVED,

    FRAMES_PER_SECOND = TALUS_STEPS_PER_SECOND / TALUS_STEPS_PER_FRAME,
    LEAST_HIDDEN = -2048 * KELVIN, /* the lowest temperature with latent heat taken off */
    BURN_PERIOD = 2,               /* frames, on average, between the beats of a burning cell */
    FUEL_STAGES = 8,
};

typedef struct TableRow {
    _Alignas(16) int16_t words[ROW_WORDS];
} TableRow;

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
} Fuel;

typedef struct Charge {
    int32_t ignition, shock; /* a temperature and a pressure, or NEVER */
    int16_t pressure, become, temperature;
} Charge;

/* What all the rows of one material share. */
typedef struct Conduct {
    const Rule *rules;
    size_t rule_count;
    const Rule *cloning; /* one of them, or NULL */
    const Tests *variants;
    size_t variant_count;
    Lottery remains, ash;
    const RowSet *through, *reflects; /* or NULL */
} Conduct;

/* What the passes that take one cell at a time need to know of a row. */
typedef struct Kind {
    uint64_t is, wants;       /* as in the survey's row, but finer */
    int16_t shown, origin;    /* materials of the pack; the origin may be TALUS_EMPTY */
    int16_t variant;          /* 0, or 1 more than its index */
    int16_t base;             /* the row that it is a variant of, or itself */
    int16_t first_variant;    /* the base's variants' rows follow one another */
    const int16_t *by_origin; /* if it remembers: its row for each material, or 0 */

    int16_t traits;
    bool is_loose;       /* its material is a powder, a liquid or a gas other than air */
    int16_t ray_speed;   /* or 0 */
    int16_t temperature; /* of a new cell */
    int32_t heat;        /* that goes with it */
    int64_t latent;      /* a cell's energy is its heat plus this */
    Phase hot, cold;
    bool fills; /* a chunk full of new cells of it never changes by itself */

    /* These say what the life word holds. A deadline is never 0, which stands for a cell that has
     * no lifetime and has outgrown every age that its rules ask. */
    uint16_t lifetime; /* mean frames; 0 is for ever */
    uint16_t ageing;   /* without a lifetime, frames until it has outgrown them; or 0 */
    bool asks_age, clones;
    Fuel fuel;

    Charge charge;
    int16_t expansion;
    int32_t mass;     /* kg/m³, at least 1 */
    int64_t hardness; /* in mass times speed squared */
    int32_t strength; /* the difference in pressure that breaks it, or NEVER */
    int16_t debris;   /* or TALUS_NO_MATERIAL */
    Conduct conduct;
} Kind;

typedef struct Tables {
    TableRow thermal[MATERIAL_ROWS];
    TableRow survey[MATERIAL_ROWS];
    TableRow shock[MATERIAL_ROWS];
    Kind kinds[MATERIAL_ROWS];
    int material_count, rows_end; /* rows from the first up to FIRST_DERIVED are unused */
    bool is_full;                 /* a row was wanted, and there was no room */
    int dimensions;
    int16_t least_strain; /* no lower pressure breaks, sets off or triggers anything */
    RowSet *sets;         /* one for each selector */
    Arena arena;
} Tables;

/* NOLINTBEGIN(bugprone-macro-parentheses): `row` is declared here */
#define FOR_EACH_ROW(row, tables)                                                                  \
    for (int row = 0; (row) < (tables)->rows_end;                                                  \
         (row) = (row) + 1 == (tables)->material_count ? FIRST_DERIVED : (row) + 1)
/* NOLINTEND(bugprone-macro-parentheses) */

Tables *tl_tables_create(const Allocator *allocator, const Pack *pack, int dimensions,
                         talus_error *error);

/* Accepts NULL. */
void tl_tables_destroy(Tables *tables);

/* Sets the columns that depend on whether air trades heat, and on whether it moves. */
void tl_tables_set_air(Tables *tables, const Pack *pack, bool ambient_heat, bool air_moves);

/* Adds a derived row as a copy of another. 0 if there is no room, which fails the tables. */
int tl_derive_row(Tables *tables, int from);

/* The row of a material with an origin, or TALUS_NO_MATERIAL if it cannot have that one. */
int tl_origin_row(const Tables *tables, int material, int origin);

static inline int tl_variant_row(const Tables *tables, int row, int variant) {
    const Kind *kind = &tables->kinds[row];
    return variant ? kind->first_variant + variant - 1 : kind->base;
}

/* The row of a new cell that replaces one of `old_row`, and may remember it. */
static inline int tl_row_after(const Tables *tables, int row, int old_row) {
    const int16_t *by_origin = tables->kinds[row].by_origin;
    const Kind *old = &tables->kinds[old_row];
    int remembered = by_origin ? by_origin[old->origin ? old->origin : old->shown] : 0;
    return remembered ? remembered : row;
}

Chance tl_chance_of(double probability);

/* Whether a row has a rule or variant that a neighbour of another could set off. */
bool tl_is_triggered_by(const Tables *tables, int row, int neighbour);

/* Whether new cells of two filling materials can touch for ever without any change. */
bool tl_inert_together(const Tables *tables, int a, int b);

static inline bool tl_is_static(int traits) {
    return traits == 0;
}

#endif
