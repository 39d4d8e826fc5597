/* A pack compiled to the integers that the engine runs on. Only exactly rounded arithmetic is used
 * on the way, so the tables are the same on every platform. */
#ifndef TALUS_MATERIALS_TABLES_H
#define TALUS_MATERIALS_TABLES_H

#include "materials/pack.h"
#include "rules/row.h"
#include "rules/words.h"

enum {
    /* What lies outside a world with solid edges. It is static, insulates, and never changes. */
    MATERIAL_BORDER = TALUS_MAX_MATERIALS + 1,
    MATERIAL_ROWS,
    HOTTEST = INT16_MAX, /* in the units of rules/words.h */
};

typedef struct TableRow {
    _Alignas(16) int16_t words[ROW_WORDS];
} TableRow;

/* One side of a reaction between two touching cells. */
typedef struct PairRule {
    int16_t with;
    int16_t become, other; /* or MATERIAL_SELF */
    uint16_t period;       /* it rolls on one frame in so many, a power of two */
    uint64_t chance;       /* on such a frame, out of 2^32 */
} PairRule;

/* What the passes that take one cell at a time need to know of a material. */
typedef struct Kind {
    int16_t traits;
    int16_t temperature; /* of a new cell */
    int32_t heat;        /* that goes with it */
    uint16_t lifetime;   /* mean frames; 0 is for ever */
    int16_t remains;
    bool fills; /* a chunk full of new cells of it never changes by itself */
    uint32_t first_rule, rule_count;
} Kind;

typedef struct Tables {
    TableRow thermal[MATERIAL_ROWS];
    TableRow survey[MATERIAL_ROWS];
    Kind kinds[MATERIAL_ROWS];
    PairRule rules[];
} Tables;

/* Release the result with tl_release. NULL if memory ran out. */
Tables *tl_tables_create(const Allocator *allocator, const Pack *pack);

/* Sets the columns that depend on whether air trades heat. */
void tl_tables_set_ambient(Tables *tables, const Pack *pack, bool ambient_heat);

/* The same sum as temperature_of() in rules/heat.h. */
static inline int32_t tl_temperature(const Tables *tables, int material, int32_t heat) {
    int32_t inverse = tables->thermal[material].words[THERMAL_INVERSE_CAPACITY];
    return ((heat >> HEAT_FINE_BITS) * inverse >> 8) + ((heat & HEAT_FINE_MASK) * inverse >> 16);
}

/* The least heat that gives a material this temperature. */
int32_t tl_heat_at(const Tables *tables, int material, int32_t temperature);

/* From degrees Celsius, which must be within the public limits, and back. */
int32_t tl_from_celsius(double celsius);

static inline float tl_to_celsius(int32_t temperature) {
    return (float)(temperature - FREEZING) / KELVIN;
}

/* Whether new cells of two filling materials can touch for ever without any change. */
bool tl_inert_together(const Tables *tables, int a, int b);

#endif
