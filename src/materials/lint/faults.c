/* What can be wrong with one rule or variant of one material. */
#include "materials/lint/claims.h"
#include "materials/lint/parts.h"

#include <stdio.h>

static const Phrase NO_FAULT = {""};

TL_PRINTF(1, 2)
static Phrase fault(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

bool tl_matches_nothing(const Subject *subject, SelectorId selector, bool edge) {
    if (selector == NO_SELECTOR) {
        return false;
    }
    RowSet set = subject->tables->sets[selector];
    set.bits[MATERIAL_BORDER / 64] &= ~((uint64_t)!edge << MATERIAL_BORDER % 64);
    uint64_t matches = 0;
    for (size_t i = 0; i < TL_COUNT(set.bits); i++) {
        matches |= set.bits[i];
    }
    return matches == 0;
}

/* Adds the conditions to the claims, and says why they cannot all hold. */
static Phrase obstacle(const Subject *subject, const Material *material, Conditions conditions,
                       Claims *claims) {
    for (size_t i = 0; i < conditions.count; i++) {
        if (tl_matches_nothing(subject, conditions.items[i].of, true)) {
            return fault("the selector in `%s(...)` matches nothing",
                         tl_measure_names[conditions.items[i].measure]);
        }
    }
    tl_claim_conditions(claims, conditions);
    return tl_claims_obstacle(claims, subject->pack, material);
}

/* A new cell of the same material still differs if it has a fresh life, heat or origin. */
static bool gains_by_renewal(const Subject *subject, talus_material index) {
    const Material *material = &subject->pack->materials[index];
    const Kind *kind = &subject->tables->kinds[index];
    return index == TALUS_EMPTY || material->lifetime > 0 || kind->asks_age || kind->clones ||
           material->burns.given || material->remembers != NO_SELECTOR ||
           material->temperature != subject->pack->materials[TALUS_EMPTY].temperature;
}

/* `old` is TALUS_NO_MATERIAL if the cell may be of several materials. */
static bool changes(const Subject *subject, Outcome outcome, talus_material old) {
    for (size_t i = 0; i < outcome.count; i++) {
        const Share *share = &outcome.shares[i];
        bool stays = share->material == MATERIAL_SELF ||
                     (share->material == old && !gains_by_renewal(subject, old));
        if (share->share > 0 && !stays) {
            return true;
        }
    }
    return false;
}

static bool has_effect(const Subject *subject, const Material *material, const Reaction *rule) {
    static const bool moves_or_clones[] = {[DO_RISE] = true,
                                           [DO_WANDER] = true,
                                           [DO_CLING] = true,
                                           [DO_PASS] = true,
                                           [DO_CLONE] = true};
    return moves_or_clones[rule->behaviour] || rule->heat != 0 || rule->pressure != 0 ||
           rule->push != 0 || rule->area.count > 0 ||
           changes(subject, rule->become, (talus_material)(material - subject->pack->materials)) ||
           changes(subject, rule->other, tl_selector_material(subject->pack, rule->with)) ||
           (rule->also.given && changes(subject, rule->also.become,
                                        tl_selector_material(subject->pack, rule->also.with)));
}

static Phrase area_fault(const Subject *subject, const Area *area) {
    if (tl_matches_nothing(subject, area->with, false)) {
        return fault("has an area whose `with` matches nothing; mend or remove it");
    }
    bool acts = area->heat != 0 ||
                changes(subject, area->become, tl_selector_material(subject->pack, area->with));
    return acts && area->chance > 0
               ? NO_FAULT
               : fault("has an area that changes nothing; give it a `chance` above 0, and "
                       "another `become` or some `heat`");
}

/* Why the rule as a whole is never tried, or never wins. */
static Phrase rule_obstacle(const Subject *subject, const Material *material, const Reaction *rule,
                            Claims *claims) {
    SelectorId also = rule->also.given ? rule->also.with : NO_SELECTOR;
    bool only_first = rule->behaviour == DO_CLONE || rule->behaviour == DO_CLING;
    if (only_first && rule != tl_find_behaviour(material->reactions, rule->behaviour)) {
        return fault("only a material's first `%s` counts", tl_behaviour_names[rule->behaviour]);
    }
    if (tl_matches_nothing(subject, rule->with, rule->behaviour == DO_CLING)) {
        return fault("its `with` matches nothing");
    }
    if (tl_matches_nothing(subject, also, false)) {
        return fault("its `also` matches nothing");
    }
    if (rule->chance == 0 && !rule->formula) {
        return fault("its `chance` is 0");
    }
    tl_claim_partner(claims, rule->with, rule->side);
    tl_claim_partner(claims, also, SIDE_ANY);
    return obstacle(subject, material, rule->when, claims);
}

Phrase tl_rule_fault(const Subject *subject, const Material *material, size_t index) {
    const Reaction *rule = &material->reactions.items[index];
    Claims claims = {.sets = subject->tables->sets};
    Phrase why = rule_obstacle(subject, material, rule, &claims);
    if (why.text[0]) {
        return rule->name ? fault("can never fire: %s; mend it, or remove it with `%s: never`",
                                  why.text, tl_excerpt(rule->name).text)
                          : fault("can never fire: %s; mend or remove it", why.text);
    }
    if (!has_effect(subject, material, rule)) {
        return fault("changes nothing; give it another `become` or `other`");
    }
    size_t own_claims = claims.count;
    for (size_t i = 0; i < rule->modifiers.count; i++) {
        claims.count = own_claims;
        why = obstacle(subject, material, rule->modifiers.items[i].when, &claims);
        if (why.text[0]) {
            return fault("has a modifier that can never apply: %s; mend or remove it", why.text);
        }
    }
    for (size_t i = 0; i < rule->area.count && !why.text[0]; i++) {
        why = area_fault(subject, &rule->area.items[i]);
    }
    return why;
}

Phrase tl_variant_fault(const Subject *subject, const Material *material, size_t index) {
    Claims claims = {.sets = subject->tables->sets};
    Phrase why = obstacle(subject, material, material->variants.items[index].when, &claims);
    if (why.text[0]) {
        return fault("can never apply: %s; mend or remove it", why.text);
    }
    for (size_t i = 0; i < index; i++) {
        Claims earlier = {.sets = claims.sets};
        tl_claim_conditions(&earlier, material->variants.items[i].when);
        if (tl_claims_imply(&claims, &earlier)) {
            return fault("can never apply: an earlier one, on line %d, holds whenever it does; put "
                         "the narrower one first",
                         material->variants.items[i].place.line);
        }
    }
    return NO_FAULT;
}
