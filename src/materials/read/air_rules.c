/* Most of a world is plain air that holds no memory and is never looked at, so no rule may act on
 * that. */
#include "materials/read/reaction.h"

static bool rules_out_plain_air(const Pack *pack, const Condition *condition) {
    const Material *air = &pack->materials[TALUS_EMPTY];
    bool needs_more = condition->comparison >= EQUAL;
    if (condition->measure == MEASURE_TEMPERATURE) {
        return (needs_more && condition->value > air->temperature + 2) ||
               (condition->comparison <= EQUAL && condition->value < air->temperature - 2);
    }
    bool needs_some = needs_more && (condition->value > 0 ||
                                     (condition->value == 0 && condition->comparison == MORE));
    return needs_some && (condition->measure == MEASURE_PRESSURE ||
                          !tl_selects(pack, condition->of, TALUS_EMPTY, TALUS_EMPTY));
}

static bool check_air_rule(const PackReader *reader, const Reaction *rule) {
    Node at = {.place = rule->place};
    if (rule->behaviour == DO_CLONE || rule->behaviour == DO_CLING ||
        tl_rule_asks(rule, MEASURE_THERE, MEASURE_THERE) ||
        tl_rule_asks(rule, MEASURE_SPEED, MEASURE_AGE)) {
        return tl_node_fail(
            &at, reader->error,
            "a rule of `empty` cannot clone, cling, or ask `there`, `speed` or `age`");
    }
    bool rare = rule->with != NO_SELECTOR &&
                !tl_selects(reader->pack, rule->with, TALUS_EMPTY, TALUS_EMPTY);
    for (size_t i = 0; i < rule->when.count; i++) {
        rare |= rules_out_plain_air(reader->pack, &rule->when.items[i]);
    }
    return rare || tl_node_fail(&at, reader->error,
                                "this rule would act on all the air in the world; make it need a "
                                "neighbour that is not air, or heat, cold or pressure");
}

bool tl_check_air_rules(const PackReader *reader, const Reactions *reactions) {
    for (size_t i = 0; i < reactions->count; i++) {
        if (!tl_go_on(reader, check_air_rule(reader, &reactions->items[i]))) {
            return false;
        }
    }
    return true;
}
