/* Pair reactions, and the end of a lifetime. */
#include "world/changes/trial.h"

Change tl_try_lifetime(Trial *trial) {
    uint16_t deadline = (uint16_t)*tl_word(trial->at, PLANE_LIFE);
    if (!trial->kind->lifetime || deadline != (uint16_t)tl_frame(trial->world)) {
        return NO_CHANGE;
    }
    return tl_replacement(tl_trial_leavings(trial, trial->kind->remains));
}

/* A bit for each face across which a rule could act. */
static unsigned faces_for(const Trial *trial, const PairRule *rule) {
    unsigned faces = 0;
    int count = 0;
    for (int face = 0; face < trial->faces; face++) {
        bool matches = tl_is_partner(trial->tables, rule, trial->rows[face]);
        faces |= (unsigned)matches << face;
        count += matches;
    }
    bool allowed = count >= rule->count && trial->temperature > rule->hotter_than &&
                   trial->temperature < rule->colder_than;
    return allowed ? faces : 0;
}

/* Every rule rolls for every face, and one of those that succeed is chosen at random. */
Change tl_try_contacts(Trial *trial) {
    uint64_t frame = tl_frame(trial->world);
    Change change = NO_CHANGE;
    uint32_t best = 0;
    for (uint32_t i = 0; i < trial->kind->rule_count; i++) {
        const PairRule *rule = &trial->tables->rules[trial->kind->first_rule + i];
        unsigned faces = faces_for(trial, rule);
        uint64_t last_of_period = rule->period - 1U;
        uint64_t next = (frame + 1) | last_of_period;
        trial->alarm = faces && next < trial->alarm ? next : trial->alarm;
        FOR_EACH_BIT(face, (frame | last_of_period) == frame ? faces : 0) {
            uint32_t dice = tl_mix(trial->dice, i * 8 + (uint32_t)face);
            uint32_t rank = tl_mix(dice, 0);
            if (dice < rule->chance && rank >= best) {
                best = rank;
                change = (Change){CHANGE_REPLACE, (int8_t)face, rule->become, rule->other, 0};
            }
        }
    }
    return change;
}
