/* The words for a condition that fails. */
#include "world/queries/explain.h"

#include <math.h>

void tl_say_next(Prose *reason, const char *text) {
    tl_say(reason, reason->size ? " " : "");
    tl_say(reason, text);
}

static double rounded(double value, double parts) {
    return round(value * parts) / parts;
}

static void say_amount(Prose *reason, Measure measure, double value) {
    if (measure == MEASURE_AGE) {
        tl_say_seconds(reason, value);
        return;
    }
    tl_say_number(reason, value,
                  measure == MEASURE_TEMPERATURE ? " \u00b0C"
                  : measure == MEASURE_PRESSURE  ? " bar"
                                                 : " cells/s");
}

void tl_say_measured(Prose *reason, Measure measure, int32_t measured) {
    double value = measure == MEASURE_TEMPERATURE ? rounded(tl_to_celsius(measured), 10)
                   : measure == MEASURE_PRESSURE  ? rounded((double)measured / BAR, 100)
                   : measure == MEASURE_SPEED     ? round((double)measured * FULL_SPEED / SPEED_ONE)
                                              : rounded((double)measured / FRAMES_PER_SECOND, 100);
    say_amount(reason, measure, value);
}

static void say_count(Prose *reason, const Condition *condition, int32_t count) {
    static const char *const bounds[] = {
        [LESS] = "fewer than ", "at most ", "exactly ", "", "more than "};
    static const struct {
        const char *before, *after;
    } places[] = {
        [MEASURE_TOUCHING] = {" touching ", ""},        [MEASURE_NEAR] = {" nearby ", ""},
        [MEASURE_ABOVE] = {" ", " above it"},           [MEASURE_BELOW] = {" ", " below it"},
        [MEASURE_BESIDE] = {" ", " beside it"},         [MEASURE_BEHIND] = {" ", " behind it"},
        [MEASURE_THERE] = {" ", " around its partner"},
    };
    bool none = condition->comparison <= EQUAL &&
                condition->value == (condition->comparison == LESS ? 1 : 0);
    tl_say(reason, none ? "no" : bounds[condition->comparison]);
    if (!none) {
        tl_say_number(reason, condition->value, "");
    }
    tl_say(reason, places[condition->measure].before);
    if (tl_selector_material(reason->pack, condition->of) == TALUS_NO_MATERIAL) {
        tl_say(reason, none || condition->value == 1 ? "cell of " : "cells of ");
    }
    tl_say_selector(reason, condition->of);
    tl_say(reason, places[condition->measure].after);
    tl_say(reason, count > 1 ? "; there are " : count == 1 ? "; there is " : "; there is none");
    if (count > 0) {
        tl_say_number(reason, count, "");
    }
}

void tl_say_need(Prose *reason, const Trial *trial, const Condition *condition, int32_t measured) {
    static const char *const bounds[] = {
        [LESS] = "less than ", "at most ", "exactly ", "at least ", "more than "};
    Measure measure = condition->measure;
    tl_say_next(reason, measure == MEASURE_AGE ? "Needs an age of " : "Needs ");
    if (measure <= MEASURE_THERE) {
        say_count(reason, condition, measured);
    } else {
        /* A cell stops counting once it has passed every age that is asked of it. */
        bool outgrown = !trial->kind->lifetime && measured >= trial->kind->ageing;
        tl_say(reason, bounds[condition->comparison]);
        say_amount(reason, measure, condition->value);
        tl_say(reason, measure != MEASURE_AGE ? "; it is at "
                       : outgrown             ? "; its age is at least "
                                              : "; its age is ");
        tl_say_measured(reason, measure, measured);
    }
    tl_say(reason, ".");
}

void tl_say_needs(Prose *reason, const Trial *trial, Conditions conditions, Slice tests, int face) {
    for (int32_t i = 0; i < tests.count; i++) {
        if (!tl_test_holds(trial, tl_test(trial, tests.first + i), face)) {
            tl_say_need(reason, trial, &conditions.items[i],
                        tl_measure(trial, tl_test(trial, tests.first + i), face));
        }
    }
}

void tl_say_neighbours(Prose *reason, const Trial *trial, int faces) {
    talus_material found[MOST_FACES];
    size_t count = 0;
    for (int face = 0; face < trial->faces; face++) {
        int row = trial->rows[face];
        found[count] = row == MATERIAL_BORDER ? TALUS_NO_MATERIAL : trial->tables->kinds[row].shown;
        size_t first = 0;
        while (found[first] != found[count]) {
            first++;
        }
        count += faces >> face & 1 && first == count;
    }
    tl_say(reason, count ? "; there is only " : "; it has no such face");
    for (size_t i = 0; i < count; i++) {
        tl_say_joint(reason, i, count, " and ");
        if (found[i] == TALUS_NO_MATERIAL) {
            tl_say(reason, "the world's edge");
        } else {
            tl_say_material(reason, found[i]);
        }
    }
    tl_say(reason, ".");
}
