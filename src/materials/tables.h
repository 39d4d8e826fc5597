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
#include "materials/pack.h"
#include "rules/records.h"
#include "rules/row.h"
#include "rules/traits.h"

_Static_assert(MATERIAL_AIR == TALUS_EMPTY && MATERIAL_BORDER == TALUS_MAX_MATERIALS + 1,
               "the rules cannot include the public header");

enum {
    FIRST_DERIVED = MATERIAL_BORDER + 1,
    MATERIAL_ROWS = MATTER_MATERIAL + 1,

    FRAMES_PER_SECOND = TALUS_STEPS_PER_SECOND / TALUS_STEPS_PER_FRAME,
    LEAST_HIDDEN = -2048 * KELVIN, /* the lowest temperature with latent heat taken off */
    FUEL_STAGES = 8,
};

typedef struct TableRow {
    _Alignas(16) int16_t words[ROW_WORDS];
} TableRow;

/* The rows of the tables that a selector matches. */
typedef struct RowSet {
    uint64_t bits[MATERIAL_ROWS / 64];
} RowSet;

static inline bool tl_in_set(const RowSet *set, int row) {
    return set->bits[(unsigned)row / 64] >> (unsigned)row % 64 & 1;
}

typedef struct Zone {
    int32_t radius, radius_squared;
    SelectorId with; /* or NO_SELECTOR, for everything */
    Chance chance;
    Slice become;
    int32_t heat;
} Zone;

/* How many there are in each of the tables' arrays. */
typedef struct Census {
    int32_t sets, rules, tests, lots, boosts, variants, zones;
} Census;

typedef struct Tables {
    TableRow thermal[MATERIAL_ROWS];
    TableRow survey[MATERIAL_ROWS];
    TableRow shock[MATERIAL_ROWS];
    Kind kinds[MATERIAL_ROWS];
    const int16_t *by_origin[MATERIAL_ROWS]; /* if it remembers: its row for each material, or 0 */
    RowSet solids; /* of static materials, which leaves out rays and still variants of loose ones */
    RowSet fallers; /* those of them that fall when cut */
    bool has_fallers;
    int material_count, rows_end; /* rows from the first up to FIRST_DERIVED are unused */
    bool is_full;                 /* a row was wanted, and there was no room */
    int dimensions;
    int16_t least_strain; /* no lower pressure breaks, sets off or triggers anything */

    RowSet *sets; /* one for each selector */
    Rule *rules;
    Test *tests;
    Lot *lots;
    Boost *boosts;
    Slice *variants; /* each one's tests */
    Zone *zones;
    Census census;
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
    return tl_variant_of(&tables->kinds[row], variant);
}

/* The row of a new cell that replaces one of `old_row`, and may remember it. */
static inline int tl_row_after(const Tables *tables, int row, int old_row) {
    const int16_t *by_origin = tables->by_origin[row];
    const Kind *old = &tables->kinds[old_row];
    int remembered = by_origin ? by_origin[old->origin ? old->origin : old->shown] : 0;
    return remembered ? remembered : row;
}

Chance tl_chance_of(double probability);

/* Whether a row has a rule or variant that a neighbour of another could set off. */
bool tl_is_triggered_by(const Tables *tables, int row, int neighbour);

/* Whether new cells of two filling materials can touch for ever without any change. */
bool tl_inert_together(const Tables *tables, int a, int b);

/* False for NO_SELECTOR. */
static inline bool tl_row_matches(const Tables *tables, SelectorId selector, int row) {
    return selector != NO_SELECTOR && tl_in_set(&tables->sets[selector], row);
}

#endif
