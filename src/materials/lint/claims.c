#include "materials/lint/claims.h"

#include "text/number.h"

#include <math.h>
#include <stdio.h>

enum {
    LEFT = 1 << 0,
    RIGHT = 1 << 1,
    BELOW = 1 << 2,
    ABOVE = 1 << 3,
    BACK = 1 << 4,
    FRONT = 1 << 5,
    BESIDE = LEFT | RIGHT | BACK | FRONT,
    FACES = BESIDE | BELOW | ABOVE,
};

/* Where `behind` and `there` look depends on the partner, so they get cells of their own. */
static const uint64_t cells_of_measure[MEASURE_AGE + 1] = {
    [MEASURE_TOUCHING] = FACES,
    [MEASURE_NEAR] = (1 << 26) - 1,
    [MEASURE_ABOVE] = ABOVE,
    [MEASURE_BELOW] = BELOW,
    [MEASURE_BESIDE] = BESIDE,
    [MEASURE_BEHIND] = 1 << 26,
    [MEASURE_THERE] = (uint64_t)((1 << 25) - 1) << 27,
};

static const uint64_t cells_of_side[] = {
    [SIDE_ANY] = FACES, [SIDE_ABOVE] = ABOVE, [SIDE_BELOW] = BELOW, [SIDE_BESIDE] = BESIDE,
    [SIDE_LEFT] = LEFT, [SIDE_RIGHT] = RIGHT, [SIDE_FRONT] = FRONT, [SIDE_BACK] = BACK,
};

static bool overlap(const RowSet *left, const RowSet *right) {
    uint64_t shared = 0;
    for (size_t i = 0; i < TL_COUNT(left->bits); i++) {
        shared |= left->bits[i] & right->bits[i];
    }
    return shared != 0;
}

static void add(Claims *claims, Claim claim) {
    if (claims->count < MOST_CLAIMS) {
        claims->items[claims->count++] = claim;
    }
}

void tl_claim_conditions(Claims *claims, Conditions conditions) {
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *condition = &conditions.items[i];
        Comparison sign = condition->comparison;
        double value = condition->value;
        Claim claim = {condition, cells_of_measure[condition->measure], NULL, -INFINITY, INFINITY};
        if (sign >= EQUAL) {
            claim.least = sign == MORE ? nextafter(value, INFINITY) : value;
        }
        if (sign <= EQUAL) {
            claim.most = sign == LESS ? nextafter(value, -INFINITY) : value;
        }
        if (claim.cells) {
            claim.of = &claims->sets[condition->of];
            claim.least = fmax(0, ceil(claim.least));
            claim.most = floor(claim.most);
        }
        add(claims, claim);
    }
}

void tl_claim_partner(Claims *claims, SelectorId with, Side side) {
    if (with != NO_SELECTOR) {
        add(claims, (Claim){NULL, cells_of_side[side], &claims->sets[with], 1, INFINITY});
    }
}

/* Whether what `inner` measures is never more than what `outer` does. */
static bool is_within(const Claim *inner, const Claim *outer) {
    if (!inner->cells || !outer->cells) {
        return inner->cells == outer->cells &&
               inner->condition->measure == outer->condition->measure;
    }
    uint64_t outside = inner->cells & ~outer->cells;
    for (size_t i = 0; i < TL_COUNT(inner->of->bits); i++) {
        outside |= inner->of->bits[i] & ~outer->of->bits[i];
    }
    return outside == 0;
}

static Phrase quote(const Claim *claim) {
    const Condition *condition = claim->condition;
    Phrase phrase = {"the partner that it needs"};
    if (!condition) {
        return phrase;
    }
    const char *measure = tl_measure_names[condition->measure];
    if (claim->cells && claim->most == 0) {
        snprintf(phrase.text, sizeof phrase.text, "`not %s(...)`", measure);
    } else if (claim->cells && condition->comparison == AT_LEAST && condition->value == 1) {
        snprintf(phrase.text, sizeof phrase.text, "`%s(...)`", measure);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "`%s%s %s %.30s`", measure,
                 claim->cells ? "(...)" : "", tl_comparison_signs[condition->comparison],
                 tl_number_phrase(condition->value).text);
    }
    return phrase;
}

/* "`temperature > 200` cannot hold, since BEFORE 100 AFTER". */
static Phrase cannot_hold(const Claim *claim, const char *before, double value, const char *after) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.80s cannot hold, since %s %.30s%s",
             quote(claim).text, before, tl_number_phrase(value).text, after);
    return phrase;
}

/* A melt that remembers an origin ignores its own `when_cold`. */
static bool is_melt(const Pack *pack, const Material *material) {
    for (talus_material index = 0; index < pack->material_count; index++) {
        const PhaseChange *change = &pack->materials[index].when_hot;
        if (change->given && change->sets_as != TALUS_EMPTY &&
            &pack->materials[change->become] == material) {
            return true;
        }
    }
    return false;
}

/* A phase change or an explosion comes before any rule, unless it must wait for room to release. */
static Phrase temperature_obstacle(const Claim *claim, const Pack *pack, const Material *material) {
    const PhaseChange *hot = &material->when_hot;
    const PhaseChange *cold = &material->when_cold;
    if (hot->given && hot->releases == TALUS_EMPTY && claim->least > hot->at) {
        return cannot_hold(claim, "`when_hot` changes the cell at", hot->at, " °C");
    }
    if (cold->given && cold->releases == TALUS_EMPTY && claim->most < cold->at &&
        !is_melt(pack, material)) {
        return cannot_hold(claim, "`when_cold` changes the cell at", cold->at, " °C");
    }
    if (material->explodes.given && claim->least >= material->explodes.at) {
        return cannot_hold(claim, "the cell explodes at", material->explodes.at, " °C");
    }
    if (claim->least > TALUS_MAX_TEMPERATURE) {
        return cannot_hold(claim, "nothing is hotter than", TALUS_MAX_TEMPERATURE, " °C");
    }
    return claim->most < -273.15 ? cannot_hold(claim, "nothing is colder than", -273.15, " °C")
                                 : (Phrase){""};
}

static Phrase own_obstacle(const Claim *claim, const Pack *pack, const Material *material) {
    Measure measure = claim->condition ? claim->condition->measure : MEASURE_TOUCHING;
    int cells = __builtin_popcountll(claim->cells);
    if (cells > 0 && (claim->least > cells || claim->least > claim->most)) {
        return cannot_hold(claim, "that count is a whole number from 0 to", cells, "");
    }
    if (measure == MEASURE_TEMPERATURE) {
        return temperature_obstacle(claim, pack, material);
    }
    if (measure == MEASURE_PRESSURE && claim->least > TALUS_MAX_PRESSURE) {
        return cannot_hold(claim, "pressure is at most", TALUS_MAX_PRESSURE, " bar");
    }
    if (measure == MEASURE_SPEED && (claim->most < 0 || claim->least > TALUS_MAX_SPEED)) {
        return cannot_hold(claim, "speed is from 0 to", TALUS_MAX_SPEED, " cells/s");
    }
    if (measure == MEASURE_SPEED && material->movement == TALUS_STATIC && claim->least > 0) {
        return cannot_hold(claim, "the speed of static matter is", 0, "");
    }
    if (measure == MEASURE_AGE && material->lifetime > 0 && claim->least >= material->lifetime) {
        return cannot_hold(claim, "the cell's `lifetime` ends at", material->lifetime, " s");
    }
    if (measure == MEASURE_AGE && claim->most < 0) {
        return cannot_hold(claim, "age starts at", 0, "");
    }
    return (Phrase){""};
}

/* Whether different things must fill more cells than `room` counts. */
static bool overfills(const Claims *claims, const Claim *room) {
    RowSet taken = *room->of;
    double needed = room->least;
    for (const Claim *claim = claims->items; claim < claims->items + claims->count; claim++) {
        if (claim->cells && claim->least > 0 && !(claim->cells & ~room->cells) &&
            !overlap(claim->of, &taken)) {
            needed += claim->least;
            for (size_t i = 0; i < TL_COUNT(taken.bits); i++) {
                taken.bits[i] |= claim->of->bits[i];
            }
        }
    }
    return needed > __builtin_popcountll(room->cells);
}

Phrase tl_claims_obstacle(const Claims *claims, const Pack *pack, const Material *material) {
    const Claim *end = claims->items + claims->count;
    Phrase phrase = {""};
    for (const Claim *claim = claims->items; claim < end && !phrase.text[0]; claim++) {
        phrase = own_obstacle(claim, pack, material);
    }
    for (const Claim *claim = claims->items; claim < end && !phrase.text[0]; claim++) {
        for (const Claim *other = claims->items; other < end; other++) {
            if (claim->least > other->most && is_within(claim, other)) {
                snprintf(phrase.text, sizeof phrase.text, "%.80s contradicts %.80s",
                         quote(other).text, quote(claim).text);
                return phrase;
            }
        }
        if (claim->cells && overfills(claims, claim)) {
            snprintf(phrase.text, sizeof phrase.text,
                     "%.80s leaves no room for the other neighbours that it needs",
                     quote(claim).text);
        }
    }
    return phrase;
}

bool tl_claims_imply(const Claims *stronger, const Claims *weaker) {
    bool implied = true;
    for (const Claim *claim = weaker->items; claim < weaker->items + weaker->count; claim++) {
        bool enough = claim->least <= (claim->cells ? 0 : -INFINITY);
        bool few_enough =
            claim->most >= (claim->cells ? (double)__builtin_popcountll(claim->cells) : INFINITY);
        for (size_t i = 0; i < stronger->count; i++) {
            const Claim *known = &stronger->items[i];
            enough |= known->least >= claim->least && is_within(known, claim);
            few_enough |= known->most <= claim->most && is_within(claim, known);
        }
        implied &= enough && few_enough;
    }
    return implied;
}
