#include "terrain/formulas.h"

#include "text/number.h"

enum {
    MOST_OCTAVES = 64,
    MOST_POINTS = 16,
    MOST_BOUNDS = 8,
    FARTHEST = 500000,
    CURVE_SLOPE_ONE = 1 << 28
};

enum { RADIAL_RING = 1000 }; /* cells; noise `around` a point is that of a circle so far from it */

typedef enum Source {
    SOURCE_NOISE,
    SOURCE_DISTANCE,
    SOURCE_X,
    SOURCE_Z,
    SOURCE_PLOTS,
    SOURCE_OF,
    SOURCE_SUM,
    SOURCE_LEAST,
    SOURCE_MOST,
    SOURCE_MIX,
    SOURCE_COUNT,
} Source;

typedef struct CurvePoint {
    int32_t from, to;
    int64_t slope; /* on to the next point, in units of 1 / CURVE_SLOPE_ONE */
} CurvePoint;

typedef struct Formula {
    Source source;
    uint32_t salt, pitch;
    int32_t octaves;
    bool is_radial;
    int32_t centre[2], repeat, plot[2];
    Operand operands[FORMULAS_MOST_OPERANDS];
    int operand_count;

    /* What is then done to the value, in this order. */
    bool is_absolute;
    CurvePoint *curve;
    int point_count;
    Operand times, plus;
} Formula;

typedef struct Bound {
    int index;
    int32_t span[2];
} Bound;

static const Range any_value = {-FARTHEST, FARTHEST};
static const Range any_place = {-TALUS_MAX_REACH, TALUS_MAX_REACH};

/* The sources come first, in the order of Source. */
static const char *const formula_keys[] = {
    "noise", "distance", "x",      "z",      "plots",    "of",    "sum",   "least", "most",
    "mix",   "octaves",  "around", "repeat", "absolute", "curve", "times", "plus",  NULL};
static const char *const given_names[] = {"height", "slope", NULL};

/* ---- Reading --------------------------------------------------------------------------------- */

static bool read_noise(Reading *reading, const Node *node, Formula *formula) {
    int32_t size = 0;
    formula->octaves = 1;
    formula->is_radial = tl_node_get(node, "around") != NULL;
    if (!tl_reading_numbers(reading, tl_node_get(node, "around"), any_place, 1, 2,
                            formula->centre) ||
        !tl_reading_number(reading, tl_node_get(node, "noise"), (Range){2, 65536}, 1, &size) ||
        !tl_reading_number(reading, tl_node_get(node, "octaves"), (Range){1, 8}, 1,
                           &formula->octaves)) {
        return false;
    }
    if (size >> formula->octaves == 0) {
        return tl_node_fail(node, reading->error, "%d octaves need a `noise` of at least %d",
                            formula->octaves, 1 << formula->octaves);
    }
    formula->pitch = tl_pitch(size);
    formula->salt = tl_reading_salt(reading);
    reading->formulas->octaves += formula->octaves;
    return reading->formulas->octaves <= MOST_OCTAVES ||
           tl_node_fail(node, reading->error, "the fields may have at most %d octaves in all",
                        MOST_OCTAVES);
}

static bool read_operands(Reading *reading, const Node *list, Formula *formula) {
    bool is_mix = formula->source == SOURCE_MIX;
    if (!tl_reading_count(reading, list, NODE_LIST, is_mix ? 3 : 1,
                          is_mix ? 3 : FORMULAS_MOST_OPERANDS)) {
        return false;
    }
    for (const Node *entry = list->first; entry; entry = entry->next) {
        if (!tl_operand_read(reading, entry, &formula->operands[formula->operand_count++])) {
            return false;
        }
    }
    return true;
}

static bool read_source(Reading *reading, const Node *node, Formula *formula) {
    const Node *given = tl_node_get(node, formula_keys[formula->source]);
    const Node *repeat = tl_node_get(node, "repeat");
    const Node *of_noise = tl_node_get(node, tl_node_get(node, "around") ? "around" : "octaves");
    if (of_noise && formula->source != SOURCE_NOISE) {
        return tl_node_fail(of_noise->key, reading->error, "`%s` goes only with `noise`",
                            of_noise->key->text);
    }
    if (repeat && (formula->source == SOURCE_NOISE || formula->source > SOURCE_Z)) {
        return tl_node_fail(repeat->key, reading->error,
                            "`repeat` goes only with `distance`, `x` or `z`");
    }
    if (!tl_reading_number(reading, repeat, (Range){2, FARTHEST}, 1, &formula->repeat)) {
        return false;
    }
    switch (formula->source) {
    case SOURCE_NOISE:
        return read_noise(reading, node, formula);
    case SOURCE_DISTANCE:
        return tl_reading_numbers(reading, given, any_place, 1, 2, formula->centre);
    case SOURCE_X:
    case SOURCE_Z:
        return tl_reading_number(reading, given, any_place, 1, formula->centre);
    case SOURCE_PLOTS:
        formula->salt = tl_reading_salt(reading);
        return tl_reading_spread(reading, given, (Range){1, FARTHEST}, 1, 2, formula->plot);
    case SOURCE_OF:
        return tl_operand_read(reading, given, formula->operands);
    default:
        return read_operands(reading, given, formula);
    }
}

static bool read_point(Reading *reading, const Node *node, void *item) {
    int32_t pair[2] = {0};
    bool is_read = tl_reading_numbers(reading, node, any_value, FIXED_ONE, 2, pair);
    *(CurvePoint *)item = (CurvePoint){pair[0], pair[1], 0};
    return is_read;
}

static bool read_curve(Reading *reading, const Node *node, Formula *formula) {
    Listing listing = {NODE_LIST, 2, MOST_POINTS, sizeof(CurvePoint), read_point};
    if (!tl_reading_each(reading, node, listing, (void *)&formula->curve, &formula->point_count)) {
        return false;
    }
    CurvePoint *low = formula->curve;
    for (const Node *entry = node ? node->first->next : NULL; entry; entry = entry->next, low++) {
        int64_t run = (int64_t)low[1].from - low->from;
        if (run <= 0) {
            return tl_node_fail(entry, reading->error,
                                "each point of a curve must begin with a greater number than the "
                                "one before");
        }
        low->slope = ((int64_t)low[1].to - low->to) * CURVE_SLOPE_ONE / run;
    }
    return true;
}

static bool add_formula(Reading *reading, const Node *node, int *index) {
    Formulas *formulas = reading->formulas;
    Formula formula = {.times.value = FIXED_ONE};
    int source = 0;
    if (!tl_reading_map(reading, node, formula_keys, 0) ||
        !tl_reading_one_of(reading, node, formula_keys, SOURCE_COUNT, &source)) {
        return false;
    }
    formula.source = (Source)source;
    if (!read_source(reading, node, &formula) ||
        !tl_node_switch(tl_node_get(node, "absolute"), &formula.is_absolute, reading->error) ||
        !read_curve(reading, tl_node_get(node, "curve"), &formula) ||
        !tl_operand_read(reading, tl_node_get(node, "times"), &formula.times) ||
        !tl_operand_read(reading, tl_node_get(node, "plus"), &formula.plus)) {
        return false;
    }
    if (formulas->count == FORMULAS_MOST) {
        return tl_node_fail(node, reading->error,
                            "a terrain may have at most %d fields, with those written in place",
                            FORMULAS_MOST);
    }
    *index = formulas->count++;
    formulas->items[*index] = formula;
    return true;
}

static bool find_formula(Reading *reading, const Node *name, int *index) {
    if (!tl_reading_name(reading, name, "fields", reading->formulas->named_count, index)) {
        return false;
    }
    *index = reading->formulas->named[*index];
    return true;
}

bool tl_operand_read(Reading *reading, const Node *node, Operand *operand) {
    double number = 0;
    if (!node || tl_parse_number(node->text, &number)) {
        return tl_reading_number(reading, node, any_value, FIXED_ONE, &operand->value);
    }
    int index = 0;
    bool is_read = node->kind == NODE_MAP ? add_formula(reading, node, &index)
                                          : find_formula(reading, node, &index);
    *operand = (Operand){true, index};
    return is_read;
}

bool tl_formulas_read(Reading *reading, const Node *node) {
    Formulas *formulas = reading->formulas;
    formulas->items = tl_reading_allocate(reading, FORMULAS_MOST, sizeof(Formula));
    if (!formulas->items || !tl_reading_count(reading, node, NODE_MAP, 0, FORMULAS_MOST)) {
        return false;
    }
    for (const Node *entry = node ? node->first : NULL; entry; entry = entry->next) {
        if (tl_name_find(given_names, entry->key->text) >= 0) {
            return tl_node_fail(entry->key, reading->error,
                                "`%s` is the ground's own; give this field another name",
                                entry->key->text);
        }
        if (!add_formula(reading, entry, &formulas->named[formulas->named_count])) {
            return false;
        }
        formulas->named_count++;
    }
    return true;
}

/* Either end may be null, for no limit. */
static bool read_bound(Reading *reading, const Node *node, void *item) {
    Bound *bound = item;
    int given = tl_name_find(given_names, node->key->text);
    *bound = (Bound){VALUE_HEIGHT + given, {INT32_MIN, INT32_MAX}};
    if ((given < 0 && !find_formula(reading, node->key, &bound->index)) ||
        !tl_reading_count(reading, node, NODE_LIST, 2, 2)) {
        return false;
    }
    int32_t *end = bound->span;
    for (const Node *entry = node->first; entry; entry = entry->next, end++) {
        if (entry->kind != NODE_NULL &&
            !tl_reading_number(reading, entry, any_value, FIXED_ONE, end)) {
            return false;
        }
    }
    return bound->span[0] <= bound->span[1] ||
           tl_node_fail(node, reading->error, "a range needs the least first, and then the most");
}

bool tl_where_read(Reading *reading, const Node *node, Where *where) {
    Listing listing = {NODE_MAP, 0, MOST_BOUNDS, sizeof(Bound), read_bound};
    return tl_reading_each(reading, node, listing, (void *)&where->bounds, &where->count);
}

/* ---- Evaluating ------------------------------------------------------------------------------ */

static int64_t held(int64_t value) {
    const int64_t most = (int64_t)FARTHEST * FIXED_ONE;
    return value < -most ? -most : value > most ? most : value;
}

/* From the centre, or from the nearest of its repeats. */
static int64_t offset_from(int32_t place, int32_t centre, int32_t repeat) {
    int32_t offset = place - centre;
    if (repeat) {
        offset -= tl_divide_down(offset + repeat / 2, repeat) * repeat;
    }
    return tl_clamp(offset, -FARTHEST, FARTHEST);
}

static int64_t combine(const Formula *formula, const int32_t *values) {
    int64_t result = tl_operand_value(formula->operands[0], values);
    if (formula->source == SOURCE_MIX) {
        int32_t share = tl_clamp(tl_operand_value(formula->operands[2], values), 0, FIXED_ONE);
        int64_t other = tl_operand_value(formula->operands[1], values);
        return result + ((other - result) * share >> FIXED_BITS);
    }
    for (int i = 1; i < formula->operand_count; i++) {
        int64_t other = tl_operand_value(formula->operands[i], values);
        if (formula->source == SOURCE_SUM) {
            result += other;
        } else if ((other < result) == (formula->source == SOURCE_LEAST)) {
            result = other;
        }
    }
    return held(result);
}

static int64_t distance_of(int64_t across, int64_t deep) {
    enum { ROOT_BITS = 8 };
    return tl_whole_root((across * across + deep * deep) << 2 * ROOT_BITS)
           << (FIXED_BITS - ROOT_BITS);
}

static int64_t noise_value(const Formula *formula, uint32_t seed, int32_t x, int32_t z) {
    if (formula->is_radial) {
        int64_t across = offset_from(x, formula->centre[0], 0);
        int64_t deep = offset_from(z, formula->centre[1], 0);
        int64_t distance = distance_of(across, deep) + 1;
        x = (int32_t)(across * RADIAL_RING * FIXED_ONE / distance);
        z = (int32_t)(deep * RADIAL_RING * FIXED_ONE / distance);
    }
    return tl_gradient_at(seed ^ formula->salt, formula->pitch, formula->octaves, x, z);
}

static int64_t source_value(const Formula *formula, uint32_t seed, int32_t x, int32_t z,
                            const int32_t *values) {
    switch (formula->source) {
    case SOURCE_NOISE:
        return noise_value(formula, seed, x, z);
    case SOURCE_DISTANCE:
        return held(distance_of(offset_from(x, formula->centre[0], formula->repeat),
                                offset_from(z, formula->centre[1], formula->repeat)));
    case SOURCE_PLOTS:
        return tl_mix_place(seed ^ formula->salt, tl_divide_down(x, formula->plot[0]),
                            tl_divide_down(z, formula->plot[1])) %
               FIXED_ONE;
    case SOURCE_X:
        return offset_from(x, formula->centre[0], formula->repeat) * FIXED_ONE;
    case SOURCE_Z:
        return offset_from(z, formula->centre[0], formula->repeat) * FIXED_ONE;
    default:
        return combine(formula, values);
    }
}

static int64_t follow_curve(const CurvePoint *point, int count, int64_t value) {
    if (value <= point->from) {
        return point->to;
    }
    for (; count > 1 && value >= point[1].from; count--) {
        point++;
    }
    return point->to + (value - point->from) * point->slope / CURVE_SLOPE_ONE;
}

void tl_formulas_evaluate(const Formulas *formulas, uint32_t seed, int32_t x, int32_t z, int count,
                          int32_t values[VALUE_COUNT]) {
    for (int i = 0; i < count; i++) {
        const Formula *formula = &formulas->items[i];
        int32_t times = tl_operand_value(formula->times, values);
        int64_t value = 0;
        /* A mask saves the cost of what it hides. */
        if (times != 0) {
            value = source_value(formula, seed, x, z, values);
            value = formula->is_absolute && value < 0 ? -value : value;
            if (formula->curve) {
                value = follow_curve(formula->curve, formula->point_count, value);
            }
        }
        values[i] =
            (int32_t)held((value * times >> FIXED_BITS) + tl_operand_value(formula->plus, values));
    }
}

bool tl_where_holds(const Where *where, const int32_t *values) {
    for (int i = 0; i < where->count; i++) {
        const Bound *bound = &where->bounds[i];
        if (values[bound->index] < bound->span[0] || values[bound->index] > bound->span[1]) {
            return false;
        }
    }
    return true;
}
