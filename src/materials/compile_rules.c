#include "materials/compile_rules.h"

#include <math.h>

enum { LONGEST_PERIOD = 256 }; /* frames */

/* A slow reaction rolls less often, for as long as one roll's chance stays below this. */
static const double RARE_CHANCE = 1.0 / 64;

typedef struct Compiler {
    Tables *tables;
    bool out_of_memory;
} Compiler;

/* Callers write nothing to what they get for a count of 0, or after a failure. */
static void *allocate(Compiler *compiler, size_t *count, size_t item_size) {
    void *memory = *count ? tl_arena_allocate(&compiler->tables->arena, *count, item_size) : NULL;
    compiler->out_of_memory |= *count && !memory;
    *count = memory ? *count : 0;
    return memory;
}

static const RowSet *set_of(const Compiler *compiler, SelectorId selector) {
    return selector == NO_SELECTOR ? NULL : &compiler->tables->sets[selector];
}

static void compile_sets(Compiler *compiler, const Pack *pack) {
    Tables *tables = compiler->tables;
    size_t count = (size_t)pack->selector_count;
    tables->sets = allocate(compiler, &count, sizeof(RowSet));
    for (SelectorId selector = 0; selector < (SelectorId)count; selector++) {
        uint64_t *bits = tables->sets[selector].bits;
        FOR_EACH_ROW(row, tables) {
            const Kind *kind = &tables->kinds[row];
            bits[row / 64] |= (uint64_t)tl_selects(pack, selector, kind->shown, kind->origin)
                              << row % 64;
        }
        bits[MATERIAL_BORDER / 64] |=
            (uint64_t)tl_selects(pack, selector, TALUS_NO_MATERIAL, TALUS_EMPTY)
            << MATERIAL_BORDER % 64;
    }
}

static double in_engine_units(const Condition *condition) {
    double value = fmax(-1e6, fmin(1e6, condition->value));
    switch (condition->measure) {
    case MEASURE_TEMPERATURE:
        return value * KELVIN + FREEZING;
    case MEASURE_PRESSURE:
        return value * BAR;
    case MEASURE_SPEED:
        return value * SPEED_ONE / TALUS_STEPS_PER_SECOND;
    case MEASURE_AGE:
        return floor(value * FRAMES_PER_SECOND + 0.5);
    default:
        return value;
    }
}

static Tests compile_tests(Compiler *compiler, Conditions conditions) {
    Test *tests = allocate(compiler, &conditions.count, sizeof *tests);
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *condition = &conditions.items[i];
        int32_t below = (int32_t)floor(in_engine_units(condition));
        int32_t above = (int32_t)ceil(in_engine_units(condition));
        const int32_t least[] = {[LESS] = -NEVER, -NEVER, above, above, below + 1};
        const int32_t most[] = {[LESS] = above - 1, below, below, NEVER, NEVER};
        tests[i] = (Test){condition->measure, set_of(compiler, condition->of),
                          least[condition->comparison], most[condition->comparison]};
    }
    return (Tests){tests, conditions.count};
}

static Lottery compile_lottery(Compiler *compiler, Outcome outcome) {
    Lot *lots = allocate(compiler, &outcome.count, sizeof *lots);
    double total = 0;
    for (size_t i = 0; i < outcome.count; i++) {
        total += outcome.shares[i].share;
        lots[i] = (Lot){outcome.shares[i].material, tl_chance_of(total)};
    }
    return (Lottery){lots, outcome.count};
}

static int32_t nearest(double value) {
    return (int32_t)lround(value);
}

static void compile_effects(Compiler *compiler, const Reaction *reaction, Rule *rule) {
    rule->boost_count = reaction->modifiers.count;
    Boost *boosts = allocate(compiler, &rule->boost_count, sizeof *boosts);
    for (size_t i = 0; i < rule->boost_count; i++) {
        const Modifier *modifier = &reaction->modifiers.items[i];
        boosts[i] = (Boost){compile_tests(compiler, modifier->when),
                            (uint32_t)nearest(modifier->times * TIMES_ONE)};
    }
    rule->boosts = boosts;
    rule->zone_count = reaction->area.count;
    Zone *zones = allocate(compiler, &rule->zone_count, sizeof *zones);
    for (size_t i = 0; i < rule->zone_count; i++) {
        const Area *area = &reaction->area.items[i];
        zones[i] = (Zone){(int32_t)area->radius,
                          (int32_t)(area->radius * area->radius),
                          set_of(compiler, area->with),
                          tl_chance_of(area->chance),
                          compile_lottery(compiler, area->become),
                          nearest(area->heat * KELVIN)};
    }
    rule->zones = zones;
}

static Rule compile_rule(Compiler *compiler, const Reaction *reaction) {
    /* A face is twice its axis, plus 1 if it looks the positive way. */
    static const unsigned faces[] = {
        [SIDE_ANY] = 0x3f,  [SIDE_ABOVE] = 0x08, [SIDE_BELOW] = 0x04, [SIDE_BESIDE] = 0x33,
        [SIDE_LEFT] = 0x01, [SIDE_RIGHT] = 0x02, [SIDE_FRONT] = 0x20, [SIDE_BACK] = 0x10};
    Rule rule = {
        .behaviour = reaction->behaviour,
        .with = set_of(compiler, reaction->with),
        .also = reaction->also.given ? set_of(compiler, reaction->also.with) : NULL,
        .faces = faces[reaction->side],
        .period = 1,
        .when = compile_tests(compiler, reaction->when),
        .become = compile_lottery(compiler, reaction->become),
        .other = compile_lottery(compiler, reaction->other),
        .also_become = compile_lottery(compiler, reaction->also.become),
        .heat = nearest(reaction->heat * KELVIN),
        .pressure = 2 * nearest(reaction->pressure * BAR / 2),
        .push = nearest(reaction->push * SPEED_ONE / TALUS_STEPS_PER_SECOND),
    };
    compile_effects(compiler, reaction, &rule);
    double chance = reaction->behaviour == DO_CLING ? 0 : reaction->chance;
    bool steady = !rule.boost_count && reaction->behaviour != DO_CLONE;
    while (steady && rule.period < LONGEST_PERIOD && 2 * chance < RARE_CHANCE) {
        chance *= 2 - chance; /* at least once in two rolls */
        rule.period *= 2;
    }
    rule.chance = tl_chance_of(chance);
    return rule;
}

/* What every row of one material has in common. */
static Conduct compile_conduct(Compiler *compiler, const Material *material) {
    Conduct conduct = {.rule_count = material->reactions.count,
                       .variant_count = material->variants.count,
                       .remains = compile_lottery(compiler, material->remains),
                       .ash = compile_lottery(compiler, material->burns.ash),
                       .through = set_of(compiler, material->through),
                       .reflects = set_of(compiler, material->reflects)};
    Rule *rules = allocate(compiler, &conduct.rule_count, sizeof *rules);
    for (size_t i = 0; i < conduct.rule_count; i++) {
        rules[i] = compile_rule(compiler, &material->reactions.items[i]);
        /* A ray has one try, so it cannot wait for a frame on which to roll. */
        if (material->movement == TALUS_RAY) {
            rules[i].period = 1;
            rules[i].chance = tl_chance_of(material->reactions.items[i].chance);
        }
        conduct.cloning =
            !conduct.cloning && rules[i].behaviour == DO_CLONE ? &rules[i] : conduct.cloning;
    }
    conduct.rules = rules;
    Tests *variants = allocate(compiler, &conduct.variant_count, sizeof *variants);
    for (size_t i = 0; i < conduct.variant_count; i++) {
        variants[i] = compile_tests(compiler, material->variants.items[i].when);
    }
    conduct.variants = variants;
    return conduct;
}

bool tl_compile_rules(Tables *tables, const Pack *pack) {
    Compiler compiler = {tables, false};
    compile_sets(&compiler, pack);
    FOR_EACH_ROW(row, tables) {
        Kind *kind = &tables->kinds[row];
        if (!compiler.out_of_memory) {
            kind->conduct = row < FIRST_DERIVED ? compile_conduct(&compiler, &pack->materials[row])
                                                : tables->kinds[kind->shown].conduct;
        }
    }
    return !compiler.out_of_memory;
}
