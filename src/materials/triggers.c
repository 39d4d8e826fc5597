/* A rule is tried only where its *trigger* is met: one thing that it needs, and that the survey can
 * see cheaply. That is a neighbour of some class, a temperature or a pressure. Triggers only save
 * time; trying every rule everywhere would give the same result. */
#include "materials/compile_rules.h"
#include "materials/thermal.h"

enum { BRICK_CLASSES = 13, CELL_CLASSES = 64 };

typedef struct Trigger {
    const RowSet *neighbour;
    bool diagonal;
    int32_t hotter, colder; /* it needs at least, or at most, this temperature */
    int32_t pressure;
} Trigger;

/* Each set that is some rule's trigger is a class. There are too few bits to go round, so classes
 * share them: a few for a whole brick, and more for a cell. */
typedef struct Classes {
    int16_t of_set[PACK_MAX_SELECTORS]; /* 1 more than its number, or 0 */
    int count;
} Classes;

static const Trigger UNSET = {NULL, false, NEVER, -NEVER, NEVER};
static const Trigger ALWAYS = {NULL, false, -NEVER, -NEVER, NEVER};

/* The higher, the fewer cells it is likely to flag. */
static int rarity(const Trigger *trigger) {
    if (trigger->neighbour) {
        return tl_in_set(trigger->neighbour, TALUS_EMPTY) ? 2 : 5 - trigger->diagonal;
    }
    if (trigger->hotter == -NEVER) {
        return 0;
    }
    return trigger->hotter > AMBIENT + KELVIN && trigger->colder < AMBIENT - KELVIN ? 3 : 1;
}

static Trigger trigger_of(const Tables *tables, SelectorId with, Slice tests) {
    Trigger best =
        with != NO_SELECTOR ? (Trigger){&tables->sets[with], false, NEVER, -NEVER, NEVER} : ALWAYS;
    for (int32_t i = 0; i < tests.count; i++) {
        const Test *test = &tables->tests[tests.first + i];
        Trigger trigger = UNSET;
        if (test->measure < MEASURE_THERE && test->least > 0) {
            trigger.neighbour = &tables->sets[test->of];
            trigger.diagonal = test->measure == MEASURE_NEAR;
        } else if (test->measure == MEASURE_PRESSURE && test->least > 0) {
            trigger.pressure = test->least;
        } else if (test->measure == MEASURE_TEMPERATURE &&
                   (test->least > AMBIENT || test->most == NEVER)) {
            trigger.hotter = test->least;
        } else if (test->measure == MEASURE_TEMPERATURE) {
            trigger.colder = test->most;
        } else {
            continue;
        }
        best = rarity(&trigger) > rarity(&best) ? trigger : best;
    }
    return best;
}

/* Rules come first, then variants. */
static Trigger nth_trigger(const Tables *tables, const Conduct *conduct, int32_t index) {
    int32_t variant = index - conduct->rules.count;
    if (variant >= 0) {
        return trigger_of(tables, NO_SELECTOR, tables->variants[conduct->variants.first + variant]);
    }
    const Rule *rule = &tables->rules[conduct->rules.first + index];
    return rule->behaviour == DO_CLONE ? ALWAYS
           : rule->chance              ? trigger_of(tables, rule->with, rule->when)
                                       : UNSET;
}

static bool looks_far(const Tables *tables, int32_t rule) {
    Slice tests = tables->rules[rule].when;
    for (int32_t i = 0; i < tests.count; i++) {
        if (tables->tests[tests.first + i].measure == MEASURE_THERE) {
            return true;
        }
    }
    return false;
}

static void want_class(Tables *tables, Classes *classes, int row, const RowSet *set) {
    int16_t *number = &classes->of_set[set - tables->sets];
    bool is_new = *number == 0;
    *number = (int16_t)(is_new ? ++classes->count : *number);
    int brick_bit = 1 << (*number - 1) % BRICK_CLASSES;
    uint64_t cell_bit = tl_bit((*number - 1) % CELL_CLASSES);
    for (int member = 0; is_new && member < tables->rows_end; member++) {
        if (tl_in_set(set, member)) {
            int16_t *is = &tables->survey[member].words[SURVEY_IS];
            *is = (int16_t)(*is | brick_bit);
            tables->kinds[member].is |= cell_bit;
        }
    }
    int16_t *wants = &tables->survey[row].words[SURVEY_WANTS];
    *wants = (int16_t)(*wants | brick_bit);
    tables->kinds[row].wants |= cell_bit;
}

/* The least heat that can show as this temperature or more; -NEVER if that is any. */
static int32_t heat_from(const Tables *tables, int row, int32_t temperature) {
    if (temperature > HOTTEST) {
        return NEVER;
    }
    return temperature <= 0 ? -NEVER : tl_heat_at(tables, row, temperature - 1);
}

static void compile_row(Tables *tables, Classes *classes, int row) {
    Kind *kind = &tables->kinds[row];
    const Conduct *conduct = &kind->conduct;
    Trigger all = UNSET;
    all.hotter = kind->variant || kind->ray_speed
                     ? -NEVER
                     : tl_min(kind->fuel.ignition, kind->charge.ignition);
    all.pressure = tl_min(kind->strength, kind->charge.shock);
    int wants = 0;
    for (int32_t i = 0; i < conduct->rules.count + conduct->variants.count; i++) {
        Trigger trigger = nth_trigger(tables, conduct, i);
        if (trigger.neighbour) {
            want_class(tables, classes, row, trigger.neighbour);
        }
        wants |= trigger.diagonal ? CLASS_DIAGONAL : 0;
        wants |=
            i < conduct->rules.count && looks_far(tables, conduct->rules.first + i) ? CLASS_FAR : 0;
        all.hotter = tl_min(all.hotter, trigger.hotter);
        all.colder = tl_max(all.colder, trigger.colder);
        all.pressure = tl_min(all.pressure, trigger.pressure);
    }
    if (all.pressure <= PRESSURE_LIMIT) {
        wants |= CLASS_PRESSURE;
        tables->least_strain = (int16_t)tl_min(tables->least_strain, all.pressure);
    }
    int32_t hot = tl_min(kind->hot.heat, heat_from(tables, row, all.hotter));
    int32_t cold = all.colder < 0 ? -NEVER : heat_from(tables, row, all.colder + 3);
    cold = tl_max(kind->cold.heat, cold);
    int16_t *survey = tables->survey[row].words;
    survey[SURVEY_WANTS] = (int16_t)(survey[SURVEY_WANTS] | wants);
    survey[SURVEY_HOT] = (int16_t)tl_clamp(hot >> HEAT_FINE_BITS, INT16_MIN, INT16_MAX);
    survey[SURVEY_COLD] = (int16_t)tl_clamp(cold >> HEAT_FINE_BITS, INT16_MIN, INT16_MAX);

    bool stable = kind->heat < hot && kind->heat > cold && !kind->lifetime && !kind->ageing;
    kind->fills =
        row == TALUS_EMPTY || (tl_is_static(kind->traits) && stable && row < FIRST_DERIVED &&
                               !(wants & CLASS_FAR) && !tl_is_triggered_by(tables, row, row));
}

void tl_compile_triggers(Tables *tables) {
    Classes classes = {0};
    tables->least_strain = INT16_MAX;
    tables->survey[MATERIAL_BORDER].words[SURVEY_HOT] = INT16_MAX;
    tables->survey[MATERIAL_BORDER].words[SURVEY_COLD] = INT16_MIN;
    FOR_EACH_ROW(row, tables) {
        compile_row(tables, &classes, row);
    }
}

bool tl_is_triggered_by(const Tables *tables, int row, int neighbour) {
    const Conduct *conduct = &tables->kinds[row].conduct;
    for (int32_t i = 0; i < conduct->rules.count + conduct->variants.count; i++) {
        Trigger trigger = nth_trigger(tables, conduct, i);
        if (trigger.neighbour && tl_in_set(trigger.neighbour, neighbour)) {
            return true;
        }
    }
    return false;
}
