#include "materials/rule.h"

#include <math.h>

bool tl_asks(Conditions conditions, Measure first, Measure last) {
    for (size_t i = 0; i < conditions.count; i++) {
        if (conditions.items[i].measure >= first && conditions.items[i].measure <= last) {
            return true;
        }
    }
    return false;
}

bool tl_rule_asks(const Reaction *rule, Measure first, Measure last) {
    bool asks = tl_asks(rule->when, first, last);
    for (size_t i = 0; i < rule->modifiers.count; i++) {
        asks |= tl_asks(rule->modifiers.items[i].when, first, last);
    }
    return asks;
}

bool tl_outcome_has(Outcome outcome, talus_material material) {
    for (size_t i = 0; i < outcome.count; i++) {
        if (outcome.shares[i].material == material) {
            return true;
        }
    }
    return false;
}

const Reaction *tl_find_behaviour(Reactions reactions, Behaviour behaviour) {
    for (size_t i = 0; i < reactions.count; i++) {
        if (reactions.items[i].behaviour == behaviour) {
            return &reactions.items[i];
        }
    }
    return NULL;
}

static double oldest_in(Conditions conditions, double oldest) {
    for (size_t i = 0; i < conditions.count; i++) {
        if (conditions.items[i].measure == MEASURE_AGE) {
            oldest = fmax(oldest, fmax(conditions.items[i].value, 0));
        }
    }
    return oldest;
}

double tl_oldest_asked(Reactions reactions) {
    double oldest = -1;
    for (size_t i = 0; i < reactions.count; i++) {
        const Reaction *rule = &reactions.items[i];
        oldest = oldest_in(rule->when, oldest);
        for (size_t j = 0; j < rule->modifiers.count; j++) {
            oldest = oldest_in(rule->modifiers.items[j].when, oldest);
        }
    }
    return oldest;
}
