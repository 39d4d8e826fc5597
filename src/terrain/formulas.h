/* The `fields` of a 3D terrain: numbers that vary over x and z, each worked out from those before
 * it. Values are in fixed point, and are held within what 32 bits can keep. */
#ifndef TALUS_TERRAIN_FORMULAS_H
#define TALUS_TERRAIN_FORMULAS_H

#include "terrain/reading.h"

enum {
    FORMULAS_MOST = 128,
    FORMULAS_MOST_OPERANDS = 8,
    /* Two values that the generator gives, and that only a `where` may ask. */
    VALUE_HEIGHT = FORMULAS_MOST,
    VALUE_SLOPE,
    VALUE_COUNT,
};

typedef struct Formulas {
    struct Formula *items;
    int count, octaves;
    int named[FORMULAS_MOST]; /* the index of each that has a name, in the file's order */
    int named_count;
} Formulas;

/* A formula's value, or a constant. */
typedef struct Operand {
    bool is_formula;
    int32_t value; /* or the formula's index */
} Operand;

/* Values that must all lie in their ranges. */
typedef struct Where {
    struct Bound *bounds;
    int count;
} Where;

bool tl_formulas_read(Reading *reading, const Node *node);

/* A number, a name, or a formula written in place. */
bool tl_operand_read(Reading *reading, const Node *node, Operand *operand);

bool tl_where_read(Reading *reading, const Node *node, Where *where);

/* Works out the first `count` formulas. */
void tl_formulas_evaluate(const Formulas *formulas, uint32_t seed, int32_t x, int32_t z, int count,
                          int32_t values[VALUE_COUNT]);

bool tl_where_holds(const Where *where, const int32_t *values);

static inline int32_t tl_operand_value(Operand operand, const int32_t *values) {
    return operand.is_formula ? values[operand.value] : operand.value;
}

#endif
