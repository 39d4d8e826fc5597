/* Explaining the changes that a material's own keys make. */
#include "world/queries/explain.h"

#include <stdio.h>

static const Material *material_of(const Trial *trial) {
    return &trial->world->pack->materials[trial->kind->shown];
}

/* Such a melt ignores its own `when_cold`. */
static bool sets_as_origin(const Trial *trial) {
    const Kind *kind = trial->kind;
    return kind->origin != TALUS_EMPTY && kind->cold.heat != -NEVER &&
           trial->tables->kinds[kind->cold.become].shown == kind->origin;
}

bool tl_cell_has_change(const Trial *trial, BuiltInChange change) {
    return tl_has_change(material_of(trial), change) ||
           (change == BUILT_IN_COOLING && sets_as_origin(trial));
}

static void say_temperature_need(Prose *reason, const Trial *trial, Comparison comparison,
                                 double celsius) {
    Condition condition = {MEASURE_TEMPERATURE, NO_SELECTOR, comparison, celsius};
    tl_say_need(reason, trial, &condition, trial->temperature);
}

static void say_pressure(Prose *reason, const Trial *trial, const char *before) {
    Test test = {.measure = MEASURE_PRESSURE};
    tl_say(reason, before);
    tl_say_measured(reason, MEASURE_PRESSURE, tl_measure(trial, &test, NO_FACE));
    tl_say(reason, ".");
}

static void say_time_left(Prose *reason, const Trial *trial) {
    tl_say(reason, "It has ");
    tl_say_measured(reason, MEASURE_AGE, tl_frames_left(trial));
    tl_say(reason, " left.");
}

static void say_why_unexploded(Prose *reason, const Trial *trial) {
    const Explosion *explodes = &material_of(trial)->explodes;
    say_temperature_need(reason, trial, AT_LEAST, explodes->at);
    if (explodes->shock > 0) {
        tl_say_next(reason, "Or it needs a shock of ");
        tl_say_number(reason, explodes->shock, " bar");
        say_pressure(reason, trial, "; there is ");
    }
}

static void say_why_unbroken(Prose *reason, const Trial *trial) {
    tl_say(reason, "Needs an impact");
    if (trial->kind->strength == NEVER) {
        tl_say(reason, ".");
        return;
    }
    tl_say(reason, ", or a difference of ");
    tl_say_measured(reason, MEASURE_PRESSURE, trial->kind->strength);
    say_pressure(reason, trial, " across it; the highest pressure on it is ");
}

static bool is_past(const Trial *trial, bool hot) {
    return hot ? trial->heat > trial->kind->hot.heat : trial->heat < trial->kind->cold.heat;
}

static void say_why_same_phase(Prose *reason, const Trial *trial, bool hot) {
    const Phase *phase = hot ? &trial->kind->hot : &trial->kind->cold;
    int64_t start = tl_heat_at(trial->tables, trial->row, phase->temperature);
    if (is_past(trial, hot)) {
        tl_say(reason, "Needs to touch air, for what it releases");
        tl_say_neighbours(reason, trial, ALL_FACES);
    } else if (trial->temperature == phase->temperature && phase->heat != start) {
        tl_say(reason, hot ? "Needs all its latent heat; it has taken in "
                           : "Needs to lose its latent heat; it has lost ");
        tl_say_number(reason,
                      (double)tl_clamp(
                          (int32_t)(100 * (trial->heat - start) / (phase->heat - start)), 0, 100),
                      "%.");
    } else {
        say_temperature_need(reason, trial, hot ? MORE : LESS, tl_to_celsius(phase->temperature));
    }
}

static void say_why_unlit(Prose *reason, const Trial *trial) {
    if (trial->temperature < trial->kind->fuel.ignition) {
        say_temperature_need(reason, trial, AT_LEAST, material_of(trial)->burns.at);
    }
    Trial hot = *trial;
    hot.temperature = trial->kind->fuel.ignition;
    if (!tl_could(hot, tl_try_burning)) {
        tl_say_next(reason, "Needs to touch air or its own flame");
        tl_say_neighbours(reason, trial, ALL_FACES);
    }
}

static void say_why_not(Prose *reason, const Trial *trial, BuiltInChange change) {
    if (change == BUILT_IN_LIFETIME) {
        say_time_left(reason, trial);
    } else if (change == BUILT_IN_EXPLOSION) {
        say_why_unexploded(reason, trial);
    } else if (change == BUILT_IN_BREAKING) {
        say_why_unbroken(reason, trial);
    } else if (change == BUILT_IN_BURNING) {
        say_why_unlit(reason, trial);
    } else {
        say_why_same_phase(reason, trial, change == BUILT_IN_HEATING);
    }
}

void tl_explain_change(const Trial *trial, BuiltInChange change, talus_explanation *explanation) {
    static const struct {
        const char *key;
        bool (*test)(Trial *);
    } changes[BUILT_IN_CHANGES] = {
        [BUILT_IN_LIFETIME] = {"lifetime", tl_try_lifetime},
        [BUILT_IN_EXPLOSION] = {"explodes", tl_try_explosion},
        [BUILT_IN_BREAKING] = {"debris", tl_try_breaking},
        [BUILT_IN_HEATING] = {"when_hot", tl_try_phase},
        [BUILT_IN_COOLING] = {"when_cold", tl_try_phase},
        [BUILT_IN_BURNING] = {"burns", tl_try_burning},
    };
    const Pack *pack = trial->world->pack;
    explanation->kind = TALUS_RULE_BUILT_IN;
    snprintf(explanation->name, sizeof explanation->name, "%s", changes[change].key);

    Prose sentence = tl_prose(pack, explanation->sentence, sizeof explanation->sentence);
    if (change == BUILT_IN_COOLING && sets_as_origin(trial)) {
        tl_say(&sentence, "At ");
        tl_say_measured(&sentence, MEASURE_TEMPERATURE, trial->kind->cold.temperature);
        tl_say(&sentence, " it sets as ");
        tl_say_material(&sentence, trial->kind->origin);
        tl_say(&sentence, ", which it remembers.");
    } else {
        tl_say_change(&sentence, trial->kind->shown, change);
    }

    bool is_phase = changes[change].test == tl_try_phase;
    explanation->can_fire = tl_could(*trial, changes[change].test) &&
                            (!is_phase || is_past(trial, change == BUILT_IN_HEATING));
    if (!explanation->can_fire) {
        Prose reason = tl_prose(pack, explanation->reason, sizeof explanation->reason);
        say_why_not(&reason, trial, change);
    }
}
